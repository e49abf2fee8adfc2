version: 1
variables:
  Score: 0
  Best: 0
  pilot: 0
monitors:
  - Score
  - Best
stage:
  backdrops:
    - ../art/space.svg
    - ../art/over.svg
sprites:
  Scoop:
    y: -140
    costumes:
      - ../art/bowl.svg
  Snack:
    visible: false
    costumes:
      - ../art/plum.svg
      - ../art/orange.svg
      - ../art/melon.svg
      - ../art/banana.svg
    sounds:
      - ../art/ding.wav
      - ../art/buzz.wav
      - ../art/sad.wav
