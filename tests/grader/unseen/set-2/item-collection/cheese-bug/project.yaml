version: 1
variables:
  cheese: 0
  time: 15
monitors:
  - cheese
  - time
stage:
  backdrops:
    - { file: ../art/kitchen.svg, name: backdrop1 }
    - { file: ../art/over.svg, name: backdrop2 }
    - { file: ../art/won.svg, name: backdrop3 }
  sounds:
    - ../art/sad.wav
    - ../art/fanfare.wav
sprites:
  Sprite1:
    x: -200
    y: -140
    costumes:
      - { file: ../art/beetle.svg, name: costume1 }
  cheese:
    x: -120
    y: 100
    costumes:
      - { file: ../art/cheese.svg, name: costume1 }
    sounds:
      - ../art/pop.wav
  cheese2:
    x: 0
    y: -60
    costumes:
      - { file: ../art/cheese.svg, name: costume1 }
    sounds:
      - ../art/pop.wav
  cheese3:
    x: 90
    y: 120
    costumes:
      - { file: ../art/cheese.svg, name: costume1 }
    sounds:
      - ../art/pop.wav
  cheese4:
    x: 190
    y: -120
    costumes:
      - { file: ../art/cheese.svg, name: costume1 }
    sounds:
      - ../art/pop.wav
  cheese5:
    x: 180
    y: 30
    costumes:
      - { file: ../art/cheese.svg, name: costume1 }
    sounds:
      - ../art/pop.wav
  trap:
    x: -60
    y: 30
    costumes:
      - { file: ../art/spike.svg, name: costume1 }
    sounds:
      - ../art/crash.wav
  trap2:
    x: 60
    y: -130
    costumes:
      - { file: ../art/spike.svg, name: costume1 }
    sounds:
      - ../art/crash.wav
  trap3:
    x: 120
    y: -30
    costumes:
      - { file: ../art/spike.svg, name: costume1 }
    sounds:
      - ../art/crash.wav
  trap4:
    x: -180
    y: 40
    costumes:
      - { file: ../art/spike.svg, name: costume1 }
    sounds:
      - ../art/crash.wav
  trap5:
    x: 10
    y: 130
    costumes:
      - { file: ../art/spike.svg, name: costume1 }
    sounds:
      - ../art/crash.wav
  bat:
    y: 70
    rotation: 'left-right'
    costumes:
      - { file: ../art/bat.svg, name: costume1 }
    sounds:
      - ../art/crash.wav
  bat2:
    y: -10
    rotation: 'left-right'
    costumes:
      - { file: ../art/bat.svg, name: costume1 }
    sounds:
      - ../art/crash.wav
  bat3:
    y: -90
    rotation: 'left-right'
    costumes:
      - { file: ../art/bat.svg, name: costume1 }
    sounds:
      - ../art/crash.wav
