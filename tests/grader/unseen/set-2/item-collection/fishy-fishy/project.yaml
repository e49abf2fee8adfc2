version: 1
variables:
  food: 0
  timer2: 0
  eaten: 0
monitors:
  - food
  - { variable: timer2, style: large }
stage:
  backdrops:
    - ../art/sea.svg
sprites:
  fishy:
    x: -200
    y: 120
    costumes:
      - ../art/fish.svg
  snack:
    visible: false
    costumes:
      - ../art/cheese.svg
    sounds:
      - ../art/pop.wav
  rock:
    visible: false
    costumes:
      - ../art/spike.svg
  jelly:
    visible: false
    costumes:
      - ../art/ghost.svg
  words:
    visible: false
    costumes:
      - ../art/over-sign.svg
      - ../art/win-sign.svg
    sounds:
      - ../art/fanfare.wav
