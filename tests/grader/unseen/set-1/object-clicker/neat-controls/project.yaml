version: 1
variables: { Duration: 20, Speed: 3, Rotate: 0, Colour: red, Score: 0, Time: 0, playing: 0, deadline: 0, jumping: 0 }
lists:
  kinds: [cube, sphere, capsule]
  gaps: [2.5, 1.6, 1, 0.6, 0.3]
monitors:
  - variable: Duration
    at: [140, 70]
    style: text-field
  - variable: Speed
    at: [140, 115]
    style: steps
    steps: [Super Slow, Slow, Normal, Fast, Super Fast]
  - variable: Rotate
    at: [140, 175]
    style: checkbox
  - variable: Colour
    at: [140, 215]
    style: dropdown
    options: [red, green, blue]
  - variable: Score
    at: [190, 140]
    visible: false
  - variable: Time
    at: [380, 5]
    visible: false
stage:
  sounds:
    - { file: ../art/bell.wav, name: bell }
  backdrops:
    - { file: ../art/en-menu.svg, name: menu }
    - { file: ../art/en-play.svg, name: play }
    - { file: ../art/en-end.svg, name: end }
sprites:
  Object:
    variables: { points: 0 }
    costumes:
      - { file: ../art/cube-red.svg, name: cube-red }
      - { file: ../art/sphere-red.svg, name: sphere-red }
      - { file: ../art/capsule-red.svg, name: capsule-red }
      - { file: ../art/cube-green.svg, name: cube-green }
      - { file: ../art/sphere-green.svg, name: sphere-green }
      - { file: ../art/capsule-green.svg, name: capsule-green }
      - { file: ../art/cube-blue.svg, name: cube-blue }
      - { file: ../art/sphere-blue.svg, name: sphere-blue }
      - { file: ../art/capsule-blue.svg, name: capsule-blue }
  Robot:
    costumes:
      - { file: ../art/robot.svg, name: robot }
  Start:
    y: -120
    costumes:
      - { file: ../art/en-start.svg, name: en-start }
  Again:
    y: -70
    visible: false
    costumes:
      - { file: ../art/en-again.svg, name: en-again }
