version: 1
variables:
  vida: 100
  nivel: 0
  recogido: 0
  pausa: 0
  velocidad: 0
  activo: 0
  choco: 0
  agua: 0
monitors:
  - variable: vida
    visible: false
    at:
      - 5
      - 5
  - variable: nivel
    visible: false
    at:
      - 190
      - 5
stage:
  backdrops:
    - file: ../art/chico-basura-title.svg
      name: title
    - file: ../art/chico-basura-street.svg
      name: street
  sounds:
    - ../art/alley-theme.wav
    - ../art/crash.wav
sprites:
  Muros:
    costumes:
      - file: ../art/chico-basura-walls.svg
        name: walls
  Casa:
    x: 205
    y: 120
    costumes:
      - file: ../art/bin.svg
        name: bin
  Botella:
    costumes:
      - file: ../art/bottle.svg
        name: bottle
    sounds:
      - ../art/blip.wav
  usar agua:
    x: 140
    y: -162
    costumes:
      - file: ../art/slot-bottle.svg
        name: slot-bottle
    sounds:
      - ../art/blip.wav
  Chocolatina:
    costumes:
      - file: ../art/chocolate.svg
        name: chocolate
    sounds:
      - ../art/blip.wav
  usar choco:
    x: 200
    y: -162
    costumes:
      - file: ../art/slot-chocolate.svg
        name: slot-chocolate
    sounds:
      - ../art/blip.wav
  Rata:
    costumes:
      - file: ../art/rat-side.svg
        name: rat-side
    rotation: don't rotate
    variables:
      i: 0
      copy: 0
  Chico:
    x: -210
    y: -120
    rotation: don't rotate
    sounds:
      - ../art/blip.wav
    costumes:
      - file: ../art/boy.svg
        name: boy
  Jugar:
    y: -80
    costumes:
      - file: ../art/chico-basura-button.svg
        name: button
