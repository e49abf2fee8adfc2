version: 1
variables: { my variable: 0, coins: 1, time: 0 }
monitors: [coins]
stage:
  backdrops:
    - { file: ../art/back-7b6.svg, name: backdrop1 }
sprites:
  Sprite1:
    x: -30
    y: 10
    costumes:
      - { file: ../art/man-38c-26x40.svg, name: man }
  Sprite2:
    x: 0
    y: 80
    costumes:
      - { file: ../art/ball-fc0-26x26.svg, name: ball }
    sounds: [../art/pop.wav]
  Sprite3:
    x: 60
    y: 80
    costumes:
      - { file: ../art/ball-fc0-26x26.svg, name: ball }
    sounds: [../art/pop.wav]
  Sprite4:
    x: 120
    y: 80
    costumes:
      - { file: ../art/ball-fc0-26x26.svg, name: ball }
    sounds: [../art/pop.wav]
  Sprite5:
    x: 150
    y: -60
    costumes:
      - { file: ../art/ghost-eee-44x44.svg, name: ghost }
