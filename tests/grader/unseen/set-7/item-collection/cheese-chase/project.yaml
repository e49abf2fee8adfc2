version: 1
variables: { my variable: 0, cheese: 0, time left: 25 }
monitors: [cheese, time left]
stage:
  backdrops:
    - { file: ../art/back-cde.svg, name: kitchen }
sprites:
  Mouse:
    costumes:
      - { file: ../art/fish-999-30x30--90.svg, name: up }
      - { file: ../art/fish-999-30x30-90.svg, name: down }
      - { file: ../art/fish-999-30x30-180.svg, name: left }
      - { file: ../art/fish-999-30x30.svg, name: right }
    sounds: [../art/yay.wav, ../art/sad.wav]
  Sprite2:
    costumes:
      - { file: ../art/gem-fc0-24x18.svg, name: gem }
    sounds: [../art/pop.wav]
  Sprite3:
    costumes:
      - { file: ../art/gem-fc0-24x18.svg, name: gem }
    sounds: [../art/pop.wav]
  Sprite4:
    costumes:
      - { file: ../art/gem-fc0-24x18.svg, name: gem }
    sounds: [../art/pop.wav]
  Sprite5:
    costumes:
      - { file: ../art/gem-fc0-24x18.svg, name: gem }
    sounds: [../art/pop.wav]
  Sprite6:
    costumes:
      - { file: ../art/gem-fc0-24x18.svg, name: gem }
    sounds: [../art/pop.wav]
  Sprite7:
    costumes:
      - { file: ../art/gem-fc0-24x18.svg, name: gem }
    sounds: [../art/pop.wav]
  Trap:
    costumes:
      - { file: ../art/spike-555-30x20.svg, name: spike }
    sounds: [../art/crash.wav]
  Trap2:
    costumes:
      - { file: ../art/spike-555-30x20.svg, name: spike }
    sounds: [../art/crash.wav]
  Trap3:
    costumes:
      - { file: ../art/spike-555-30x20.svg, name: spike }
    sounds: [../art/crash.wav]
  Trap4:
    costumes:
      - { file: ../art/spike-555-30x20.svg, name: spike }
    sounds: [../art/crash.wav]
  Trap5:
    costumes:
      - { file: ../art/spike-555-30x20.svg, name: spike }
    sounds: [../art/crash.wav]
  Kitty:
    rotation: left-right
    visible: false
    costumes:
      - { file: ../art/ghost-e83-26x26.svg, name: ghost }
    sounds: [../art/crash.wav]
