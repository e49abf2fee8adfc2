version: 1
variables: { my variable: 0, Score: 0, Timer: 0, Speed: 3, tick: 0, paint: 1 }
monitors:
  - variable: Score
    at: [5, 5]
    visible: true
  - variable: Timer
    at: [380, 5]
    visible: true
  - variable: Speed
    at: [170, 130]
    visible: true
    style: slider
    min: 1
    max: 5
stage:
  backdrops:
    - { file: ../art/back-214-reaction-test.svg, name: Start }
    - { file: ../art/back-dde.svg, name: Play }
    - { file: ../art/back-163-well-done.svg, name: Finish }
sprites:
  Sprite1:
    y: -120
    costumes:
      - { file: ../art/sign-start-26d.svg, name: costume1 }
  Sprite2:
    x: -130
    y: -40
    costumes:
      - { file: ../art/sign-rotate-555.svg, name: costume1 }
      - { file: ../art/sign-x-rotate-092.svg, name: costume2 }
  Sprite3:
    x: 130
    y: -40
    costumes:
      - { file: ../art/sign-red-d33.svg, name: Red }
      - { file: ../art/sign-green-092.svg, name: Green }
      - { file: ../art/sign-blue-26d.svg, name: Blue }
  shapes:
    visible: false
    costumes:
      - { file: ../art/cube-d33-48x48.svg, name: cube }
      - { file: ../art/ball-d33-48x48.svg, name: sphere }
      - { file: ../art/capsule-d33-28x67.svg, name: capsule }
  Sprite5:
    y: -100
    visible: false
    costumes:
      - { file: ../art/sign-play-again-e62.svg, name: costume1 }
  Dino:
    x: -210
    y: -145
    costumes:
      - { file: ../art/man-4a4-36x56.svg, name: man }
