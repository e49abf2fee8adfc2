version: 1
variables:
  Kills: 0
  Timer: 30
monitors:
  - Kills
  - Timer
stage:
  backdrops:
    - ../art/graves.svg
  sounds:
    - ../art/march.wav
sprites:
  Me:
    costumes:
      - ../art/hunter.svg
      - ../art/hunter-fire.svg
    sounds:
      - ../art/bang.wav
      - ../art/bite.wav
      - ../art/sad.wav
      - ../art/fanfare.wav
  Brainz:
    rotation: "don't rotate"
    variables: { 'alive': 0 }
    visible: false
    costumes:
      - ../art/walker.svg
    sounds:
      - ../art/groan.wav
  Aim:
    costumes:
      - ../art/sight.svg
