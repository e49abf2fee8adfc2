version: 1
assignment: fruit-bowl
variables: { Score: 10, fall speed: 5, splat x: 0 }
monitors:
  - { variable: Score, style: label, caption: Score, at: [8, 8] }
stage:
  backdrops: [orchard.svg]
  sounds: [music.wav, win.wav, lose.wav]
sprites:
  Bowl:
    y: -140
    layer: 2
    costumes: [bowl.svg]
  Fruit:
    y: 180
    visible: false
    layer: 1
    costumes: [apple.svg, banana.svg, grapes.svg, orange.svg, strawberry.svg, watermelon.svg]
    sounds: [catch.wav, miss.wav]
  Sparkle:
    visible: false
    layer: 3
    costumes: [{ file: plus-one.svg, name: plus one }]
  Splat:
    visible: false
    layer: 4
    costumes:
      - { file: splat-1.svg, name: splat1 }
      - { file: splat-2.svg, name: splat2 }
      - { file: splat-3.svg, name: splat3 }
      - { file: splat-4.svg, name: splat4 }
  Sign:
    y: 20
    layer: 5
    costumes:
      - title.svg
      - { file: you-win.svg, name: you win }
      - { file: game-over.svg, name: game over, centre: [240, 160] }
