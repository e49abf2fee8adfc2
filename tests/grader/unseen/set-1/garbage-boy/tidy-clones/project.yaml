version: 1
variables: { state: 0, health: 0, level: 0, left: 0, water: 0, chocolate: 0, speed: 0, frozenUntil: 0, fastUntil: 0 }
monitors:
  - variable: health
    at: [5, 5]
    style: bar
    max: 100
    visible: false
  - variable: level
    at: [380, 5]
    visible: false
  - variable: water
    at: [185, 328]
    style: large
    visible: false
  - variable: chocolate
    at: [305, 328]
    style: large
    visible: false
stage:
  sounds:
    - { file: ../art/theme.wav, name: theme }
    - { file: ../art/lose.wav, name: lose }
  backdrops:
    - { file: ../art/en-title.svg, name: title }
    - { file: ../art/en-play.svg, name: play }
    - { file: ../art/en-over.svg, name: over }
sprites:
  Walls:
    costumes:
      - { file: ../art/walls.svg, name: walls }
  Home:
    x: 205
    y: 115
    costumes:
      - { file: ../art/can.svg, name: can }
  Litter:
    costumes:
      - { file: ../art/bottle.svg, name: bottle }
      - { file: ../art/chocolate.svg, name: chocolate }
  Garbage Boy:
    costumes:
      - { file: ../art/boy.svg, name: boy }
    sounds:
      - { file: ../art/blip.wav, name: blip }
  Rat:
    rotation: don't rotate
    costumes:
      - { file: ../art/rat.svg, name: rat }
  Big Ben:
    rotation: don't rotate
    costumes:
      - { file: ../art/ben.svg, name: ben }
  Water slot:
    x: -70
    y: -160
    visible: false
    costumes:
      - { file: ../art/bottle.svg, name: bottle }
    sounds:
      - { file: ../art/blip.wav, name: blip }
  Chocolate slot:
    x: 45
    y: -160
    visible: false
    costumes:
      - { file: ../art/chocolate.svg, name: chocolate }
    sounds:
      - { file: ../art/blip.wav, name: blip }
  Start:
    y: -90
    costumes:
      - { file: ../art/en-start.svg, name: en-start }
