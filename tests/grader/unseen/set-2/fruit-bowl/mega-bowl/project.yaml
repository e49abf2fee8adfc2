version: 1
variables:
  yum: 0
monitors:
  - yum
stage:
  backdrops:
    - ../art/sea.svg
sprites:
  BIG:
    y: -150
    costumes:
      - ../art/trough.svg
    sounds:
      - ../art/sad.wav
  fruits:
    visible: false
    costumes:
      - ../art/melon.svg
      - ../art/apple.svg
      - ../art/banana.svg
      - ../art/orange.svg
      - ../art/lime.svg
    sounds:
      - ../art/chime.wav
      - ../art/buzz.wav
