version: 1
variables: { my variable: 0, Score: -1, High score: 14 }
monitors:
  - Score
  - variable: High score
    at: [340, 5]
stage:
  backdrop: over
  sounds: [../art/sad.wav]
  backdrops:
    - { file: ../art/back-459-get-ready.svg, name: ready }
    - { file: ../art/back-bde.svg, name: play }
    - { file: ../art/back-311-game-over.svg, name: over }
sprites:
  Sprite2:
    visible: false
    x: -90
    y: -112
    costumes:
      - file: ../art/bowl-26d-96x36.svg
        centre: [40, 4]
        name: bowl
  Sprite3:
    size: 35
    visible: false
    costumes:
      - { file: ../art/apple-d33-120x120.svg, name: apple }
      - { file: ../art/banana-fd3-128x120.svg, name: banana }
      - { file: ../art/pear-9c3-120x130.svg, name: pear }
      - { file: ../art/ball-f90-110x110.svg, name: ball }
    sounds: [../art/coin.wav, ../art/crash.wav]
  Sprite4:
    visible: false
    costume: n1
    costumes:
      - { file: ../art/sign-3-e62.svg, name: n3 }
      - { file: ../art/sign-2-e62.svg, name: n2 }
      - { file: ../art/sign-1-e62.svg, name: n1 }
  Bird:
    visible: false
    costumes:
      - { file: ../art/fish-555-30x16.svg, name: fish }
