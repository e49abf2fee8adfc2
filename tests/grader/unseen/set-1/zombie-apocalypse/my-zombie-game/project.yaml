version: 1
variables: { my variable: 0, score: 0, time: 13 }
monitors: [score, time]
stage:
  sounds:
    - { file: ../art/pulse.wav, name: Dance }
sprites:
  Sprite1:
    costumes:
      - { file: ../art/stick.svg, name: costume1 }
      - { file: ../art/stick-fire.svg, name: costume2 }
    sounds:
      - ../art/pew.wav
      - { file: ../art/sad.wav, name: Lose }
      - { file: ../art/fanfare.wav, name: Win }
      - { file: ../art/bite.wav, name: Chomp }
  Sprite2:
    visible: false
    costumes:
      - { file: ../art/zombie-side.svg, name: costume1 }
    sounds: [../art/groan.wav]
  Sprite3:
    costumes:
      - { file: ../art/target.svg, name: costume1 }
