version: 1
variables: { my variable: 0, score: 12, time: 0, speed: 0 }
monitors: [score, time]
stage:
  backdrop: backdrop3
  backdrops:
    - { file: ../art/back-573-click-the-shapes.svg, name: backdrop1 }
    - { file: ../art/back-eee.svg, name: backdrop2 }
    - { file: ../art/back-333-the-end.svg, name: backdrop3 }
sprites:
  Sprite1:
    visible: false
    y: -30
    costumes:
      - { file: ../art/sign-go-092.svg, name: costume1 }
  Sprite2:
    visible: false
    costumes:
      - { file: ../art/cube-38c-56x56.svg, name: cube }
      - { file: ../art/ball-38c-56x56.svg, name: sphere }
      - { file: ../art/capsule-38c-33x78.svg, name: capsule }
  Sprite3:
    x: -200
    y: -140
    costumes:
      - { file: ../art/man-e62-34x56.svg, name: man }
