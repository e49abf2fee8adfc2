version: 1
variables: { my variable: 0, SCORE: 23 }
monitors:
  - { variable: SCORE, style: large }
stage: {}
sprites:
  Sprite1:
    x: -200
    y: 60
    costumes:
      - { file: ../art/man-38c-50x90.svg, name: man }
  Sprite2:
    x: 120
    y: -135
    costumes:
      - { file: ../art/bowl-e58-100x40.svg, name: bowl }
    sounds: [../art/sad.wav]
  Sprite3:
    size: 30
    visible: false
    costumes:
      - { file: ../art/apple-d33-60x60.svg, name: apple }
      - { file: ../art/banana-fd3-68x60.svg, name: banana }
      - { file: ../art/pear-9c3-60x70.svg, name: pear }
    sounds: [../art/coin.wav, ../art/buzz.wav]
