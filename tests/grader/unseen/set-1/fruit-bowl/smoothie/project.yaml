version: 1
variables: { yumminess: 10 }
monitors: [yumminess]
stage:
  backdrops: [{ file: ../art/kitchen.svg, name: smoothie shop }]
sprites:
  Blender:
    y: -130
    size: 42
    costumes: [{ file: ../art/pot.svg, name: blender }]
    sounds:
      - { file: ../art/chime.wav, name: whizz }
      - { file: ../art/sad.wav, name: closed }
  Ingredient:
    visible: false
    costumes: [../art/banana.svg, ../art/plum.svg, ../art/apple.svg]
    sounds: [{ file: ../art/buzz.wav, name: squish }]
