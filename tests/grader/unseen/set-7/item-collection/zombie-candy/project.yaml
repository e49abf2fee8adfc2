version: 1
variables: { my variable: 0, candy: 0, Timer: 10, level: 1 }
monitors: [candy, Timer]
stage:
  backdrops:
    - { file: ../art/back-435.svg, name: Woods }
sprites:
  Sprite1:
    size: 20
    costumes:
      - { file: ../art/man-fa3-120x180.svg, name: man }
    sounds: [../art/crash.wav, ../art/sad.wav, ../art/yay.wav]
  sweet:
    visible: false
    costumes:
      - { file: ../art/capsule-f6b-14x26.svg, name: capsule }
      - { file: ../art/ball-6ef-20x20.svg, name: ball }
    sounds: [../art/coin.wav]
  grave:
    visible: false
    costumes:
      - { file: ../art/cube-888-24x30.svg, name: cube }
  zombie:
    visible: false
    costumes:
      - { file: ../art/man-4a4-20x30.svg, name: man }
  moon:
    x: 190
    y: 140
    costumes:
      - { file: ../art/banana-ffc-50x50.svg, name: banana }
