version: 1
variables:
  score: 0
  time: 20
monitors:
  - score
  - time
stage:
  backdrops:
    - { file: ../art/graves.svg, name: backdrop1 }
sprites:
  Sprite1:
    costumes:
      - { file: ../art/hunter.svg, name: costume1 }
      - { file: ../art/hunter-fire.svg, name: costume2 }
    sounds:
      - ../art/bang.wav
      - ../art/bite.wav
      - ../art/sad.wav
      - ../art/fanfare.wav
  Sprite2:
    visible: false
    costumes:
      - { file: ../art/zombie.svg, name: costume1 }
    sounds:
      - ../art/groan.wav
  Sprite3:
    costumes:
      - { file: ../art/target.svg, name: costume1 }
