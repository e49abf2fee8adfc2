version: 1
variables:
  zdrowie: 100
  poziom: 0
  zebrane: 0
  stop: 0
  szybkość: 0
  gra: 0
  batony: 0
  butelki: 0
monitors:
  - variable: zdrowie
    visible: false
    style: large
    at:
      - 5
      - 5
  - variable: poziom
    visible: false
    at:
      - 190
      - 5
stage:
  backdrops:
    - file: ../art/smieciarz-title.svg
      name: title
    - file: ../art/smieciarz-street.svg
      name: street
    - file: ../art/smieciarz-over.svg
      name: over
  sounds:
    - ../art/alley-theme.wav
    - ../art/crash.wav
sprites:
  Skrzynia:
    costumes:
      - file: ../art/crate.svg
        name: crate
  Kosz:
    x: 205
    y: 120
    costumes:
      - file: ../art/bin.svg
        name: bin
  Butelka:
    costumes:
      - file: ../art/bottle.svg
        name: bottle
    sounds:
      - ../art/blip.wav
  woda:
    x: 140
    y: -162
    costumes:
      - file: ../art/slot-bottle.svg
        name: slot-bottle
    sounds:
      - ../art/blip.wav
  Baton:
    costumes:
      - file: ../art/chocolate.svg
        name: chocolate
    sounds:
      - ../art/blip.wav
  czekolada:
    x: 200
    y: -162
    costumes:
      - file: ../art/slot-chocolate.svg
        name: slot-chocolate
    sounds:
      - ../art/blip.wav
  Szczur:
    costumes:
      - file: ../art/rat-side.svg
        name: rat-side
    rotation: don't rotate
    variables:
      i: 0
      copy: 0
      dx: 0
      dy: 0
  Wielki Ben:
    costumes:
      - file: ../art/big-rat.svg
        name: big-rat
    rotation: don't rotate
  Chłopak:
    x: -210
    y: -120
    rotation: don't rotate
    sounds:
      - ../art/blip.wav
    costumes:
      - file: ../art/boy.svg
        name: boy
  Graj:
    y: -80
    costumes:
      - file: ../art/smieciarz-button.svg
        name: button
