version: 1
variables:
  gems: 0
  time: 0
monitors:
  - gems
  - time
stage:
  backdrops:
    - ../art/space.svg
sprites:
  Ship:
    x: -205
    y: -140
    costumes:
      - ../art/ship.svg
      - ../art/boom.svg
    sounds:
      - ../art/crash.wav
  Gem:
    visible: false
    costumes:
      - ../art/gem.svg
    sounds:
      - ../art/ding.wav
  Mine:
    visible: false
    costumes:
      - ../art/bomb.svg
  Alien:
    rotation: "don't rotate"
    visible: false
    costumes:
      - ../art/bat.svg
  Sign:
    visible: false
    costumes:
      - ../art/over-sign.svg
      - ../art/win-sign.svg
    sounds:
      - ../art/sad.wav
      - ../art/fanfare.wav
