version: 1
variables:
  health: 100
  level: 0
  collected: 0
  frozen: 0
  speed: 0
  playing: 0
  bars: 0
  bottles: 0
monitors:
  - variable: health
    visible: false
    style: bar
    max: 100
    colour: '#33ff66'
    at:
      - 5
      - 5
  - variable: level
    visible: false
    at:
      - 190
      - 5
    style: label
  - variable: bottles
    visible: false
    style: large
    at:
      - 355
      - 300
  - variable: bars
    visible: false
    style: large
    at:
      - 415
      - 300
stage:
  backdrops:
    - file: ../art/trash-exe-title.svg
      name: title
    - file: ../art/trash-exe-street.svg
      name: street
    - file: ../art/trash-exe-over.svg
      name: over
  sounds:
    - ../art/alley-theme.wav
    - ../art/crash.wav
sprites:
  Walls:
    costumes:
      - file: ../art/trash-exe-walls.svg
        name: walls
  Home:
    x: 205
    y: 120
    costumes:
      - file: ../art/bin.svg
        name: bin
  Bottle:
    costumes:
      - file: ../art/bottle.svg
        name: bottle
    sounds:
      - ../art/blip.wav
  Bottle slot:
    x: 140
    y: -162
    costumes:
      - file: ../art/slot-bottle.svg
        name: slot-bottle
    sounds:
      - ../art/blip.wav
  Chocolate:
    costumes:
      - file: ../art/chocolate.svg
        name: chocolate
    sounds:
      - ../art/blip.wav
  Chocolate slot:
    x: 200
    y: -162
    costumes:
      - file: ../art/slot-chocolate.svg
        name: slot-chocolate
    sounds:
      - ../art/blip.wav
  Rat:
    costumes:
      - file: ../art/rat-side.svg
        name: rat-side
    rotation: don't rotate
    variables:
      i: 0
      copy: 0
  Big Ben:
    costumes:
      - file: ../art/big-rat.svg
        name: big-rat
    rotation: don't rotate
  Garbage Boy:
    x: -210
    y: -120
    rotation: don't rotate
    sounds:
      - ../art/blip.wav
    costumes:
      - file: ../art/boy.svg
        name: boy
  Start:
    y: -80
    costumes:
      - file: ../art/trash-exe-button.svg
        name: button
