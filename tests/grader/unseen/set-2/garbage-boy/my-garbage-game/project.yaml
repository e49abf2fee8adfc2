version: 1
variables:
  helth: 30
  lvl: 0
  my variable: 0
  stop rats: 0
  fast: 0
  go: 0
  choclate: 0
  water: 0
monitors:
  - variable: helth
    visible: false
    at:
      - 5
      - 5
  - variable: lvl
    visible: false
    at:
      - 190
      - 5
  - variable: water
    visible: false
    style: large
    at:
      - 355
      - 300
  - variable: choclate
    visible: false
    style: large
    at:
      - 415
      - 300
stage:
  backdrops:
    - file: ../art/my-garbage-game-title.svg
      name: title
    - file: ../art/my-garbage-game-street.svg
      name: street
    - file: ../art/my-garbage-game-over.svg
      name: over
  sounds:
    - ../art/crash.wav
sprites:
  Sprite5:
    costumes:
      - file: ../art/my-garbage-game-walls.svg
        name: walls
  Sprite4:
    x: 205
    y: 120
    costumes:
      - file: ../art/bin.svg
        name: bin
  Sprite6:
    costumes:
      - file: ../art/bottle.svg
        name: bottle
    sounds:
      - ../art/blip.wav
  Sprite8:
    x: 140
    y: -162
    costumes:
      - file: ../art/slot-bottle.svg
        name: slot-bottle
    sounds:
      - ../art/blip.wav
  Sprite7:
    costumes:
      - file: ../art/chocolate.svg
        name: chocolate
    sounds:
      - ../art/blip.wav
  Sprite9:
    x: 200
    y: -162
    costumes:
      - file: ../art/slot-chocolate.svg
        name: slot-chocolate
    sounds:
      - ../art/blip.wav
  mouse:
    costumes:
      - file: ../art/rat-top.svg
        name: rat-top
    rotation: don't rotate
    size: 120
  mouse2:
    costumes:
      - file: ../art/rat-top.svg
        name: rat-top
    rotation: don't rotate
    size: 120
  BIG BEN:
    costumes:
      - file: ../art/big-rat.svg
        name: big-rat
    rotation: don't rotate
  Sprite1:
    x: -210
    y: -120
    rotation: don't rotate
    sounds:
      - ../art/blip.wav
    costumes:
      - file: ../art/bag-boy.svg
        name: bag-boy
  Sprite10:
    y: -80
    costumes:
      - file: ../art/my-garbage-game-button.svg
        name: button
