version: 1
variables:
  moedas: 0
  tempo: 0
  vidas: 3
  estado: jogo
monitors:
  - moedas
  - tempo
  - { variable: vidas, style: bar, max: 3 }
stage:
  backdrops:
    - { file: ../art/lawn.svg, name: campo }
sprites:
  Rita:
    x: -210
    costumes:
      - ../art/kid-right.svg
      - ../art/kid-left.svg
      - ../art/kid-up.svg
      - ../art/kid-down.svg
    sounds:
      - { file: ../art/thud.wav, name: ai }
      - { file: ../art/sad.wav, name: derrota }
      - { file: ../art/fanfare.wav, name: vitoria }
  Moeda:
    visible: false
    costumes:
      - ../art/coin.svg
    sounds:
      - { file: ../art/ding.wav, name: plim }
  Espinho:
    visible: false
    costumes:
      - ../art/spike.svg
  Fantasma:
    rotation: "don't rotate"
    visible: false
    costumes:
      - ../art/ghost.svg
