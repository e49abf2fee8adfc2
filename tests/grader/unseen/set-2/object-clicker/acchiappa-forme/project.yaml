version: 1
variables:
  punti: 0
  tempo: 0
  durata: 15
  velocità: 3
  ruota: 0
  in gioco: 0
  colore: Rosso
  salta: 0
  t: 1
monitors:
  - variable: durata
    style: text-field
    at:
      - 30
      - 90
  - variable: velocità
    style: steps
    steps:
      - Lentissimo
      - Lento
      - Normale
      - Veloce
      - Velocissimo
    at:
      - 30
      - 135
  - variable: ruota
    style: checkbox
    at:
      - 30
      - 220
  - variable: colore
    style: dropdown
    options:
      - Rosso
      - Verde
      - Blu
    at:
      - 300
      - 90
  - variable: punti
    at:
      - 215
      - 5
    style: large
    visible: false
stage:
  backdrops:
    - file: ../art/acchiappa-forme-menu.svg
      name: menu
    - file: ../art/acchiappa-forme-field.svg
      name: field
    - file: ../art/acchiappa-forme-end.svg
      name: end
  sounds:
    - ../art/bell.wav
sprites:
  Forma:
    visible: false
    variables:
      k: 0
    sounds:
      - ../art/pop.wav
    costumes:
      - file: ../art/cube-red.svg
        name: cubo
      - file: ../art/sphere-red.svg
        name: sfera
      - file: ../art/capsule-red.svg
        name: capsula
  Via:
    y: -105
    costumes:
      - file: ../art/acchiappa-forme-start.svg
        name: start
  Rigioca:
    y: -50
    visible: false
    costumes:
      - file: ../art/acchiappa-forme-again.svg
        name: again
  Omino:
    x: -210
    y: -140
    costumes:
      - file: ../art/rabbit.svg
        name: rabbit
