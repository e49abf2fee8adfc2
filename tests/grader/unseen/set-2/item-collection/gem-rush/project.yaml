version: 1
variables:
  Collected: 0
  Time: 10
  remaining: 5
monitors:
  - Collected
  - Time
stage:
  backdrops:
    - ../art/lawn.svg
sprites:
  Max:
    x: -205
    y: -140
    costumes:
      - ../art/kid-right.svg
      - ../art/kid-left.svg
      - ../art/kid-up.svg
      - ../art/kid-down.svg
    sounds:
      - ../art/sad.wav
      - ../art/fanfare.wav
  Gem:
    visible: false
    costumes:
      - ../art/gem.svg
    sounds:
      - ../art/chime.wav
  Watch:
    costumes:
      - ../art/clock.svg
    sounds:
      - ../art/pop.wav
  Spikes:
    visible: false
    costumes:
      - ../art/spike.svg
    sounds:
      - ../art/crash.wav
  Ghost:
    rotation: 'left-right'
    visible: false
    costumes:
      - ../art/ghost.svg
    sounds:
      - ../art/crash.wav
