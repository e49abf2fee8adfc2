version: 1
variables: { my variable: 0, Seconds: 10, Speed: 3, Rotate: 0, Colour: Red, Score: 17, Time: 0, jumping: 0 }
lists:
  waits: [2.5, 1.7, 1, 0.6, 0.3]
monitors:
  - variable: Seconds
    style: text-field
    at: [20, 130]
    visible: false
  - variable: Speed
    style: steps
    steps: [Super Slow, Slow, Normal, Fast, Super Fast]
    at: [20, 190]
    visible: false
  - variable: Rotate
    style: checkbox
    at: [290, 130]
    visible: false
  - variable: Colour
    style: dropdown
    options: [Red, Green, Blue]
    at: [290, 190]
    visible: false
  - variable: Score
    at: [5, 5]
    visible: true
  - variable: Time
    at: [380, 5]
    visible: false
stage:
  backdrop: end
  backdrops:
    - { file: ../art/back-459-shape-smash.svg, name: menu }
    - { file: ../art/back-cde.svg, name: game }
    - { file: ../art/back-311-time-is-up.svg, name: end }
sprites:
  Button2:
    y: -120
    visible: false
    costumes:
      - { file: ../art/sign-start-092.svg, name: costume1 }
  Sprite1:
    visible: false
    costumes:
      - { file: ../art/cube-d33-44x44.svg, name: cube }
      - { file: ../art/ball-d33-44x44.svg, name: sphere }
      - { file: ../art/capsule-d33-26x61.svg, name: capsule }
    sounds: [../art/pop.wav]
  Button3:
    y: -40
    costumes:
      - { file: ../art/sign-play-again-26d.svg, name: costume1 }
  Pico:
    x: -210
    y: -140
    costumes:
      - { file: ../art/man-e62-34x56.svg, name: man }
