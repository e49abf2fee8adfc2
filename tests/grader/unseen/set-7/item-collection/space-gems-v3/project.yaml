version: 1
variables: { my variable: 0, Score: 3, left: 2, Time: 6 }
monitors: [Score, Time]
stage:
  backdrops:
    - { file: ../art/back-113.svg, name: Stars }
    - { file: ../art/back-611-game-over.svg, name: backdrop2 }
    - { file: ../art/back-163-you-win.svg, name: backdrop3 }
sprites:
  Rocket:
    costumes:
      - file: ../art/ship-e33-32x24.svg
        centre: [10, 12]
        name: ship
    sounds: [../art/sad.wav, ../art/yay.wav]
  Crystal:
    visible: true
    costumes:
      - { file: ../art/gem-2bd-24x24.svg, name: gem }
    sounds: [../art/ding.wav]
  Crystal2:
    visible: true
    costumes:
      - { file: ../art/gem-b4f-24x24.svg, name: gem }
    sounds: [../art/ding.wav]
  Crystal3:
    visible: false
    costumes:
      - { file: ../art/gem-2bd-24x24.svg, name: gem }
    sounds: [../art/ding.wav]
  Crystal4:
    visible: true
    costumes:
      - { file: ../art/gem-b4f-24x24.svg, name: gem }
    sounds: [../art/ding.wav]
  Crystal5:
    visible: true
    costumes:
      - { file: ../art/gem-2bd-24x24.svg, name: gem }
    sounds: [../art/ding.wav]
  Rock:
    visible: false
    costumes:
      - { file: ../art/cloud-987-32x26.svg, name: cloud }
  Rock2:
    visible: false
    costumes:
      - { file: ../art/ball-f60-20x20.svg, name: ball }
