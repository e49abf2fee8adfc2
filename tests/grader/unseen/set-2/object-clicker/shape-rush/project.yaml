version: 1
variables:
  score: 0
  time left: 0
  seconds: 15
  spawn speed: 3
  rotate: 0
  playing: 0
  colour: Red
  jumping: 0
  result: ''
monitors:
  - variable: seconds
    style: text-field
    at:
      - 30
      - 90
  - variable: spawn speed
    style: steps
    steps:
      - Super Slow
      - Slow
      - Normal
      - Fast
      - Super Fast
    at:
      - 30
      - 135
  - variable: rotate
    style: checkbox
    at:
      - 30
      - 220
  - variable: colour
    style: dropdown
    options:
      - Red
      - Green
      - Blue
    at:
      - 300
      - 90
  - variable: score
    at:
      - 5
      - 5
    visible: false
  - variable: time left
    at:
      - 360
      - 5
    visible: false
  - variable: result
    style: label
    caption: ''
    at:
      - 170
      - 160
    visible: false
stage:
  backdrops:
    - file: ../art/shape-rush-menu.svg
      name: menu
    - file: ../art/shape-rush-field.svg
      name: field
    - file: ../art/shape-rush-end.svg
      name: end
  sounds:
    - ../art/bell.wav
sprites:
  Shape:
    visible: false
    variables:
      k: 0
    sounds:
      - ../art/pop.wav
    costumes:
      - file: ../art/cube-red.svg
        name: Red1
      - file: ../art/cube-green.svg
        name: Green1
      - file: ../art/cube-blue.svg
        name: Blue1
      - file: ../art/sphere-red.svg
        name: Red2
      - file: ../art/sphere-green.svg
        name: Green2
      - file: ../art/sphere-blue.svg
        name: Blue2
      - file: ../art/capsule-red.svg
        name: Red3
      - file: ../art/capsule-green.svg
        name: Green3
      - file: ../art/capsule-blue.svg
        name: Blue3
  Start:
    y: -105
    costumes:
      - file: ../art/shape-rush-start.svg
        name: start
  Play again:
    y: -50
    visible: false
    costumes:
      - file: ../art/shape-rush-again.svg
        name: again
  Hopper:
    x: -210
    y: -140
    costumes:
      - file: ../art/rabbit.svg
        name: rabbit
