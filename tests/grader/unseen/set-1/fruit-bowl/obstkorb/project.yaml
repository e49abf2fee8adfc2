version: 1
variables: { Punkte: 0 }
monitors: [Punkte]
stage:
  backdrops: [{ file: ../art/meadow.svg, name: Wiese }]
sprites:
  Korb:
    x: 60
    y: -145
    costumes: [{ file: ../art/basket.svg, name: Korb }]
  Obst:
    visible: false
    costumes:
      - { file: ../art/apple.svg, name: Apfel }
      - { file: ../art/pear.svg, name: Birne }
      - { file: ../art/plum.svg, name: Pflaume }
    sounds:
      - { file: ../art/chime.wav, name: Juhu }
      - { file: ../art/buzz.wav, name: Platsch }
      - { file: ../art/sad.wav, name: Verloren }
