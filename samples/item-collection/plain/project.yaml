version: 1
assignment: item-collection
variables: { Gems: 0, Time: 20 }
monitors:
  - { variable: Gems, style: label, caption: Gems, at: [8, 6] }
  - { variable: Time, style: label, caption: Time, at: [396, 6] }
stage:
  backdrops: [../solution/art/meadow.svg]
  sounds: [../solution/sounds/music.wav]
sprites:
  Player:
    size: 75
    layer: 3
    costumes:
      - { file: ladybug-1.svg, name: crawl 1 }
      - { file: ladybug-2.svg, name: crawl 2 }
    sounds: [../solution/sounds/hurt.wav]
  Gem:
    visible: false
    layer: 2
    variables: { column: 0 }
    costumes:
      - { file: ../solution/art/gem-blue.svg, name: blue }
      - { file: ../solution/art/gem-red.svg, name: red }
      - { file: ../solution/art/gem-purple.svg, name: purple }
    sounds: [../solution/sounds/collect.wav]
  Mine:
    size: 70
    visible: false
    layer: 1
    variables: { column: 0 }
    costumes: [{ file: ../solution/art/spiky-mine-on.svg, name: mine }]
  Bee:
    size: 60
    visible: false
    rotation: left-right
    layer: 4
    costumes:
      - { file: ../solution/art/bee-buzz-1.svg, name: buzz 1 }
      - { file: ../solution/art/bee-buzz-2.svg, name: buzz 2 }
  Sign:
    visible: false
    layer: 5
    costumes:
      - { file: ../solution/art/you-win.svg, name: you win }
      - { file: ../solution/art/game-over.svg, name: game over }
      - { file: ../solution/art/out-of-time.svg, name: out of time }
    sounds: [../solution/sounds/win.wav, ../solution/sounds/lose.wav]
