version: 1
variables:
  puntos: 0
monitors:
  - puntos
sprites:
  Monstruo:
    y: -140
    costumes:
      - { file: ../art/mouth.svg, name: boca }
    sounds:
      - { file: ../art/sad.wav, name: perder }
  Fruta:
    visible: false
    costumes:
      - { file: ../art/melon.svg, name: sandia }
      - { file: ../art/banana.svg, name: platano }
      - { file: ../art/orange.svg, name: naranja }
    sounds:
      - { file: ../art/ding.wav, name: rico }
      - { file: ../art/buzz.wav, name: ay }
