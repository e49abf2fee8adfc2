version: 1
variables: { Score: 10 }
monitors:
  - Score
stage:
  backdrops: [../art/orchard.svg]
  sounds: [../art/wah.wav]
sprites:
  Bowl:
    y: -145
    costumes: [../art/wooden-bowl.svg]
  Fruit:
    visible: false
    costumes: [../art/apple.svg, ../art/orange.svg, ../art/pear.svg, ../art/grapes.svg]
    sounds: [../art/happy.wav, ../art/splat.wav]
