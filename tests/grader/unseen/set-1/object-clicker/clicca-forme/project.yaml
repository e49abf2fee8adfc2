version: 1
variables: { secondi: 10, velocità: 3, ruota: 0, colore: arancione, punti: 0, tempo: 0 }
monitors:
  - variable: secondi
    at: [30, 80]
    style: text-field
  - variable: velocità
    at: [30, 130]
    style: slider
    min: 1
    max: 5
  - variable: ruota
    at: [270, 80]
    style: checkbox
  - variable: colore
    at: [270, 130]
    style: dropdown
    options: [arancione, verde, blu, viola]
  - variable: punti
    at: [210, 150]
    style: large
    visible: false
  - variable: tempo
    at: [5, 5]
    visible: false
stage:
  backdrops:
    - { file: ../art/it-menu.svg, name: inizio }
    - { file: ../art/it-play.svg, name: gioco }
    - { file: ../art/it-end.svg, name: fine }
sprites:
  Forma:
    costumes:
      - { file: ../art/box.svg, name: cubo }
      - { file: ../art/ball.svg, name: sfera }
      - { file: ../art/pill.svg, name: capsula }
  Omino:
    costumes:
      - { file: ../art/stick.svg, name: stick }
  Via:
    y: -80
    costumes:
      - { file: ../art/it-start.svg, name: it-start }
  Rigioca:
    y: -90
    visible: false
    costumes:
      - { file: ../art/it-again.svg, name: it-again }
