version: 1
variables:
  alegria: 5
  fase: 0
  pegou: 0
  gelo: 0
  vel: 0
  jogando: 0
  doces: 0
  águas: 0
monitors:
  - variable: fase
    visible: false
    at:
      - 190
      - 5
stage:
  backdrops:
    - file: ../art/menino-do-lixo-title.svg
      name: title
    - file: ../art/menino-do-lixo-street.svg
      name: street
  sounds:
    - ../art/sewer-loop.wav
    - ../art/crash.wav
sprites:
  Lixeira:
    x: 205
    y: 120
    costumes:
      - file: ../art/bin.svg
        name: bin
  Garrafa:
    costumes:
      - file: ../art/bottle.svg
        name: bottle
    sounds:
      - ../art/blip.wav
  mochila1:
    x: 140
    y: -162
    costumes:
      - file: ../art/slot-bottle.svg
        name: slot-bottle
    sounds:
      - ../art/blip.wav
  Doce:
    costumes:
      - file: ../art/chocolate.svg
        name: chocolate
    sounds:
      - ../art/blip.wav
  mochila2:
    x: 200
    y: -162
    costumes:
      - file: ../art/slot-chocolate.svg
        name: slot-chocolate
    sounds:
      - ../art/blip.wav
  Ratinho:
    costumes:
      - file: ../art/rat-top.svg
        name: rat-top
    rotation: don't rotate
    size: 120
    variables:
      dx: 0
      dy: 0
  Ratinho2:
    costumes:
      - file: ../art/rat-top.svg
        name: rat-top
    rotation: don't rotate
    size: 120
    variables:
      dx: 0
      dy: 0
  Ratinho3:
    costumes:
      - file: ../art/rat-top.svg
        name: rat-top
    rotation: don't rotate
    size: 120
    variables:
      dx: 0
      dy: 0
  Ratão:
    costumes:
      - file: ../art/big-rat.svg
        name: big-rat
    rotation: don't rotate
  Menino:
    x: -210
    y: -120
    rotation: don't rotate
    sounds:
      - ../art/blip.wav
    costumes:
      - file: ../art/bag-boy.svg
        name: bag-boy
  Corações:
    x: -175
    y: 165
    costumes:
      - file: ../art/hearts-0.svg
        name: hearts-0
      - file: ../art/hearts-1.svg
        name: hearts-1
      - file: ../art/hearts-2.svg
        name: hearts-2
      - file: ../art/hearts-3.svg
        name: hearts-3
      - file: ../art/hearts-4.svg
        name: hearts-4
      - file: ../art/hearts-5.svg
        name: hearts-5
  perdeu:
    visible: false
    costumes:
      - file: ../art/menino-do-lixo-end.svg
        name: end
  Botão:
    y: -80
    costumes:
      - file: ../art/menino-do-lixo-button.svg
        name: button
