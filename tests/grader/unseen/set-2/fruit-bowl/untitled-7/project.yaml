version: 1
variables:
  points: 14
monitors:
  - points
stage:
  backdrops:
    - { file: ../art/kitchen.svg, name: backdrop1 }
sprites:
  Sprite2:
    y: -130
    size: 120
    costumes:
      - { file: ../art/bowl.svg, name: costume1 }
  Sprite3:
    visible: false
    costumes:
      - { file: ../art/apple.svg, name: costume1 }
      - { file: ../art/lime.svg, name: costume2 }
      - { file: ../art/plum.svg, name: costume3 }
    sounds:
      - ../art/pop.wav
      - { file: ../art/buzz.wav, name: recording1 }
      - { file: ../art/sad.wav, name: recording2 }
