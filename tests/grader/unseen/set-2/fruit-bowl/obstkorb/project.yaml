version: 1
variables:
  Punkte: 3
monitors:
  - { variable: Punkte, style: large }
stage:
  backdrops:
    - { file: ../art/titel.svg, name: Titel }
    - { file: ../art/kitchen.svg, name: Küche }
  sounds:
    - { file: ../art/sad.wav, name: Verloren }
sprites:
  Schüssel:
    y: -150
    costumes:
      - { file: ../art/bowl.svg, name: Schüssel }
  Obst:
    visible: false
    costumes:
      - { file: ../art/apple.svg, name: Apfel }
      - { file: ../art/orange.svg, name: Orange }
      - { file: ../art/lime.svg, name: Limette }
    sounds:
      - { file: ../art/chime.wav, name: Juhu }
      - { file: ../art/thud.wav, name: Mist }
