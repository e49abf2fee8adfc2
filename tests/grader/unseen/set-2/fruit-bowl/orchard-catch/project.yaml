version: 1
variables:
  score: 0
monitors:
  - score
stage:
  backdrops:
    - ../art/orchard.svg
  sounds:
    - ../art/sad.wav
sprites:
  Basket:
    y: -145
    costumes:
      - ../art/basket.svg
  Fruit:
    visible: false
    costumes:
      - ../art/apple.svg
      - ../art/banana.svg
      - ../art/plum.svg
      - ../art/melon.svg
    sounds:
      - ../art/ding.wav
      - ../art/buzz.wav
