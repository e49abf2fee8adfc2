version: 1
variables: { my variable: 0, length: 12, speed: 3, 'spin?': 0, color: Red, score: 0, clock: 0, hop: 0 }
monitors:
  - variable: length
    style: text-field
    at: [20, 130]
  - variable: speed
    style: steps
    steps: [Super Slow, Slow, Normal, Fast, Super Fast]
    at: [20, 190]
  - variable: spin?
    style: checkbox
    at: [290, 130]
  - variable: color
    style: dropdown
    options: [Red, Green, Blue]
    at: [290, 190]
  - variable: score
    at: [5, 5]
    visible: true
  - variable: clock
    at: [380, 5]
    visible: false
stage:
  backdrops:
    - { file: ../art/back-cde.svg, name: backdrop1 }
sprites:
  Title:
    costumes:
      - { file: ../art/cover.svg, name: costume1 }
  Play:
    y: -125
    costumes:
      - { file: ../art/sign-play-d33.svg, name: costume1 }
  Sprite3:
    visible: false
    costumes:
      - { file: ../art/cube-e22-40x40.svg, name: cube }
    sounds: [../art/pop.wav]
  Sprite4:
    visible: false
    costumes:
      - { file: ../art/ball-e22-40x40.svg, name: sphere }
    sounds: [../art/pop.wav]
  Sprite5:
    visible: false
    costumes:
      - { file: ../art/capsule-e22-24x56.svg, name: capsule }
    sounds: [../art/pop.wav]
  End:
    y: 30
    visible: false
    costumes:
      - { file: ../art/sign-game-over-333.svg, name: costume1 }
  Again:
    y: -60
    visible: false
    costumes:
      - { file: ../art/sign-play-again-092.svg, name: costume1 }
  Frog:
    x: -205
    y: -150
    costumes:
      - { file: ../art/ghost-4a4-40x34.svg, name: ghost }
