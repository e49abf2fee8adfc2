version: 1
variables:
  kills: 0
  seconds: 20
monitors:
  - kills
  - seconds
stage:
  backdrops:
    - ../art/ruins.svg
  sounds:
    - ../art/march.wav
    - ../art/fanfare.wav
sprites:
  Start:
    y: -60
    costumes:
      - ../art/button.svg
  Guy:
    costumes:
      - ../art/hunter.svg
      - ../art/hunter-fire.svg
    sounds:
      - ../art/bang.wav
      - ../art/bite.wav
      - ../art/sad.wav
  Walker:
    visible: false
    costumes:
      - ../art/brute.svg
    sounds:
      - ../art/groan.wav
  Scope:
    visible: false
    costumes:
      - ../art/sight.svg
