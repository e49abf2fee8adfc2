version: 1
variables: { Laune: 0, Level: 0, Tempo: 0, Rattentempo: 0, Pause: 0, gesammelt: 0 }
lists:
  Rucksack: []
monitors:
  - variable: Laune
    at: [130, 4]
  - variable: Level
    at: [240, 4]
  - list: Rucksack
    at: [0, 0]
    size: [100, 110]
stage:
  backdrops:
    - { file: ../art/de-title.svg, name: Start }
    - { file: ../art/de-play.svg, name: Wiese }
    - { file: ../art/de-over.svg, name: Ende }
sprites:
  Kiste:
    costumes:
      - { file: ../art/crate.svg, name: crate }
  Tonne:
    x: 200
    y: -130
    costumes:
      - { file: ../art/bin.svg, name: bin }
  Wasser:
    costumes:
      - { file: ../art/bottle.svg, name: bottle }
    sounds:
      - { file: ../art/blip.wav, name: blip }
  Schoki:
    costumes:
      - { file: ../art/chocolate.svg, name: chocolate }
    sounds:
      - { file: ../art/blip.wav, name: blip }
  Junge:
    size: 120
    costumes:
      - { file: ../art/boy.svg, name: boy }
  Ratte:
    rotation: don't rotate
    costumes:
      - { file: ../art/rat.svg, name: rat }
  Big Ben:
    size: 190
    rotation: don't rotate
    costumes:
      - { file: ../art/rat.svg, name: rat }
  Knopf Wasser:
    x: 150
    y: 155
    size: 130
    costumes:
      - { file: ../art/bottle.svg, name: bottle }
  Knopf Schoki:
    x: 200
    y: 155
    size: 130
    costumes:
      - { file: ../art/chocolate.svg, name: chocolate }
  Startknopf:
    y: -80
    costumes:
      - { file: ../art/de-start.svg, name: de-start }
