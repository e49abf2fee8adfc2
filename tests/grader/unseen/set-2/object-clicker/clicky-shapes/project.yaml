version: 1
variables:
  Score: 0
  Timer: 0
  how long: 25
  speed: 3
  spin: 0
  on: 0
  n: 0
monitors:
  - variable: speed
    style: slider
    min: 1
    max: 5
    at:
      - 30
      - 135
  - variable: Score
    at:
      - 5
      - 5
    visible: false
  - variable: Timer
    at:
      - 360
      - 5
    visible: false
stage:
  backdrops:
    - file: ../art/clicky-shapes-menu.svg
      name: menu
    - file: ../art/clicky-shapes-field.svg
      name: field
    - file: ../art/clicky-shapes-end.svg
      name: end
  sounds:
    - ../art/bell.wav
sprites:
  box:
    visible: false
    sounds:
      - ../art/pop.wav
    size: 130
    costumes:
      - file: ../art/cube-red.svg
        name: red
  ball:
    visible: false
    sounds:
      - ../art/pop.wav
    size: 130
    costumes:
      - file: ../art/sphere-green.svg
        name: green
  pill:
    visible: false
    sounds:
      - ../art/pop.wav
    size: 130
    costumes:
      - file: ../art/capsule-blue.svg
        name: blue
  Sprite5:
    x: -195
    y: -56
    costumes:
      - file: ../art/box-empty.svg
        name: box-empty
      - file: ../art/box-ticked.svg
        name: box-ticked
  Sprite2:
    y: -105
    costumes:
      - file: ../art/clicky-shapes-start.svg
        name: start
  Sprite3:
    y: -50
    visible: false
    costumes:
      - file: ../art/clicky-shapes-again.svg
        name: again
  Sprite4:
    x: -210
    y: -140
    costumes:
      - file: ../art/rabbit.svg
        name: rabbit
