version: 1
variables: { POINTS: 0 }
monitors: [POINTS]
stage:
  backdrops: [../art/night.svg]
sprites:
  ufo:
    x: -40
    y: -140
    costumes: [{ file: ../art/bowl.svg, name: ufo-a }]
    sounds: [{ file: ../art/sad.wav, name: oh no }]
  space fruit:
    visible: false
    size: 40
    costumes: [../art/orange.svg, ../art/lemon.svg]
    sounds:
      - { file: ../art/chime.wav, name: yay }
      - { file: ../art/buzz.wav, name: boo }
