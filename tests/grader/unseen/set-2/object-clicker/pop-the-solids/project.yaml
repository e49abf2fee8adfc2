version: 1
variables:
  points: 0
  clock: 0
  length: 20
  rate: 3
  tilt: 0
  running: 0
  paint: red
  hop: 0
  n: 0
monitors:
  - variable: length
    at:
      - 175
      - 95
  - variable: points
    at:
      - 215
      - 5
    style: large
    visible: false
  - variable: clock
    at:
      - 360
      - 5
    visible: false
stage:
  backdrops:
    - file: ../art/pop-the-solids-menu.svg
      name: menu
    - file: ../art/pop-the-solids-field.svg
      name: field
    - file: ../art/pop-the-solids-end.svg
      name: end
  sounds:
    - ../art/bell.wav
sprites:
  Cube:
    visible: false
    sounds:
      - ../art/pop.wav
    costumes:
      - file: ../art/cube-red.svg
        name: red
      - file: ../art/cube-green.svg
        name: green
      - file: ../art/cube-blue.svg
        name: blue
  Sphere:
    visible: false
    sounds:
      - ../art/pop.wav
    costumes:
      - file: ../art/sphere-red.svg
        name: red
      - file: ../art/sphere-green.svg
        name: green
      - file: ../art/sphere-blue.svg
        name: blue
  Capsule:
    visible: false
    sounds:
      - ../art/pop.wav
    costumes:
      - file: ../art/capsule-red.svg
        name: red
      - file: ../art/capsule-green.svg
        name: green
      - file: ../art/capsule-blue.svg
        name: blue
  length button:
    x: -140
    y: 75
    costumes:
      - file: ../art/pop-the-solids-time.svg
        name: time
  Handle:
    x: -120
    y: 10
    costumes:
      - file: ../art/knob.svg
        name: knob
    lists:
      labels:
        - Super Slow
        - Slow
        - Normal
        - Fast
        - Super Fast
  Box:
    x: -195
    y: -56
    costumes:
      - file: ../art/box-empty.svg
        name: box-empty
      - file: ../art/box-ticked.svg
        name: box-ticked
  Paint menu:
    x: 150
    y: 75
    costumes:
      - file: ../art/pop-the-solids-shut-0.svg
        name: red
      - file: ../art/pop-the-solids-shut-1.svg
        name: green
      - file: ../art/pop-the-solids-shut-2.svg
        name: blue
  red:
    x: 150
    y: 42
    visible: false
    costumes:
      - file: ../art/pop-the-solids-option-0.svg
        name: option-0
  green:
    x: 150
    y: 9
    visible: false
    costumes:
      - file: ../art/pop-the-solids-option-1.svg
        name: option-1
  blue:
    x: 150
    y: -24
    visible: false
    costumes:
      - file: ../art/pop-the-solids-option-2.svg
        name: option-2
  Play button:
    y: -105
    costumes:
      - file: ../art/pop-the-solids-start.svg
        name: start
  Replay:
    y: -50
    visible: false
    costumes:
      - file: ../art/pop-the-solids-again.svg
        name: again
  Bob:
    x: -210
    y: -140
    costumes:
      - file: ../art/frog.svg
        name: frog
