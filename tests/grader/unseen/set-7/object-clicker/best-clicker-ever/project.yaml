version: 1
variables:
  { my variable: 0, Game time: 8, Spawn speed: 3, Rotation: 0, Colours: red, score: 0, time left: 0, playing: 0 }
monitors:
  - variable: Game time
    style: text-field
    at: [20, 130]
  - variable: Spawn speed
    style: steps
    steps: [Super Slow, Slow, Normal, Fast, Super Fast]
    at: [20, 190]
  - variable: Rotation
    style: checkbox
    at: [290, 130]
  - variable: Colours
    style: dropdown
    options: [red, green, blue, yellow]
    at: [290, 190]
  - variable: score
    at: [5, 5]
    visible: false
  - variable: time left
    at: [350, 5]
    visible: true
stage:
  backdrops:
    - { file: ../art/back-087-best-clicker-ever.svg, name: backdrop1 }
    - { file: ../art/back-fed.svg, name: backdrop2 }
    - { file: ../art/back-504-times-up.svg, name: backdrop3 }
sprites:
  Giga:
    x: 195
    y: -135
    costumes:
      - { file: ../art/ghost-f6b-50x60.svg, name: ghost }
  Sprite2:
    y: -125
    costumes:
      - { file: ../art/sign-start-939.svg, name: costume1 }
  Sprite3:
    size: 24
    visible: false
    costumes:
      - { file: ../art/cube-e22-200x200.svg, name: cube }
      - { file: ../art/ball-e22-200x200.svg, name: sphere }
      - { file: ../art/capsule-e22-120x280.svg, name: capsule }
    sounds: [../art/coin.wav]
  Sprite4:
    y: -30
    visible: false
    costumes:
      - { file: ../art/sign-play-again-d33.svg, name: costume1 }
  Sprite5:
    x: -205
    y: -145
    costumes:
      - { file: ../art/man-38c-34x56.svg, name: man }
