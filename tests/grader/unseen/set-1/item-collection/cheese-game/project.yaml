version: 1
variables: { my variable: 0, cheese: 2, time: 4 }
monitors: [cheese, time]
stage: {}
sprites:
  Sprite1:
    costumes:
      - { file: ../art/mouse.svg, name: costume1 }
    sounds:
      - { file: ../art/buzz.wav, name: Oops }
      - { file: ../art/sad.wav, name: Lose }
      - { file: ../art/fanfare.wav, name: Tada }
  Sprite2:
    x: -170
    y: 110
    costumes:
      - { file: ../art/cheese.svg, name: costume1 }
    sounds: [../art/pop.wav]
  Sprite3:
    x: 150
    y: 120
    costumes:
      - { file: ../art/cheese.svg, name: costume1 }
    sounds: [../art/pop.wav]
  Sprite4:
    x: 190
    y: -40
    costumes:
      - { file: ../art/cheese.svg, name: costume1 }
    sounds: [../art/pop.wav]
  Sprite5:
    x: -90
    y: -60
    costumes:
      - { file: ../art/cheese.svg, name: costume1 }
    sounds: [../art/pop.wav]
  Sprite6:
    x: 40
    y: -130
    costumes:
      - { file: ../art/cheese.svg, name: costume1 }
    sounds: [../art/pop.wav]
  Sprite7:
    x: -20
    y: 90
    costumes:
      - { file: ../art/cheese.svg, name: costume1 }
    sounds: [../art/pop.wav]
  Sprite8:
    x: -110
    y: 60
    costumes:
      - { file: ../art/trap.svg, name: costume1 }
    sounds:
      - { file: ../art/crash.wav, name: snap }
  Sprite9:
    x: 90
    y: 70
    costumes:
      - { file: ../art/trap.svg, name: costume1 }
    sounds:
      - { file: ../art/crash.wav, name: snap }
  Sprite10:
    x: 120
    y: -80
    costumes:
      - { file: ../art/trap.svg, name: costume1 }
    sounds:
      - { file: ../art/crash.wav, name: snap }
  Sprite11:
    x: -180
    y: -30
    costumes:
      - { file: ../art/trap.svg, name: costume1 }
    sounds:
      - { file: ../art/crash.wav, name: snap }
  Sprite12:
    x: -40
    y: -120
    costumes:
      - { file: ../art/trap.svg, name: costume1 }
    sounds:
      - { file: ../art/crash.wav, name: snap }
  Sprite13:
    x: -200
    y: 155
    costumes:
      - { file: ../art/ghost.svg, name: costume1 }
    sounds:
      - { file: ../art/crash.wav, name: snap }
  Sprite14:
    x: 220
    y: 100
    costumes:
      - { file: ../art/ghost.svg, name: costume1 }
    sounds:
      - { file: ../art/crash.wav, name: snap }
  Sprite15:
    x: 150
    y: -160
    costumes:
      - { file: ../art/ghost.svg, name: costume1 }
    sounds:
      - { file: ../art/crash.wav, name: snap }
