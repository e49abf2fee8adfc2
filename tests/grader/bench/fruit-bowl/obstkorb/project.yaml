version: 1
variables: { Punkte: 10 }
monitors: [Punkte]
stage:
  backdrops: [../art/meadow.svg]
sprites:
  Korb:
    y: -150
    costumes: [../art/bowl.svg]
  Obst:
    y: 170
    costumes:
      - { file: ../art/apple.svg, name: Apfel }
      - { file: ../art/pear.svg, name: Birne }
      - { file: ../art/plum.svg, name: Pflaume }
    sounds:
      - { file: ../art/chime.wav, name: Juhu }
      - { file: ../art/thud.wav, name: Platsch }
      - { file: ../art/sigh.wav, name: Verloren }
