version: 1
variables: { my variable: 0, Pearls: 2, Time: 11 }
monitors: [Pearls, Time]
stage:
  backdrops:
    - { file: ../art/back-28b.svg, name: Underwater }
sprites:
  Fish:
    x: 88
    y: -40
    costumes:
      - { file: ../art/fish-f82-34x24.svg, name: fish }
    sounds: [../art/crash.wav]
  Pearl:
    visible: false
    x: -100
    y: 70
    costumes:
      - { file: ../art/ball-fde-20x20.svg, name: ball }
    sounds: [../art/coin.wav]
  Pearl2:
    visible: false
    x: -50
    y: 70
    costumes:
      - { file: ../art/ball-fde-20x20.svg, name: ball }
    sounds: [../art/coin.wav]
  Pearl3:
    visible: true
    x: 0
    y: 70
    costumes:
      - { file: ../art/ball-fde-20x20.svg, name: ball }
    sounds: [../art/coin.wav]
  Pearl4:
    visible: true
    x: 50
    y: 70
    costumes:
      - { file: ../art/ball-fde-20x20.svg, name: ball }
    sounds: [../art/coin.wav]
  Pearl5:
    visible: true
    x: 100
    y: 70
    costumes:
      - { file: ../art/ball-fde-20x20.svg, name: ball }
    sounds: [../art/coin.wav]
  Urchin:
    x: -150
    y: -90
    costumes:
      - { file: ../art/star-213-24x24.svg, name: star }
  Urchin2:
    x: -80
    y: -90
    costumes:
      - { file: ../art/star-213-30x30.svg, name: star }
  Urchin3:
    x: -10
    y: -90
    costumes:
      - { file: ../art/star-213-24x24.svg, name: star }
  Urchin4:
    x: 60
    y: -90
    costumes:
      - { file: ../art/star-213-30x30.svg, name: star }
  Urchin5:
    x: 130
    y: -90
    costumes:
      - { file: ../art/star-213-24x24.svg, name: star }
  Jelly:
    x: -160
    y: 120
    costumes:
      - { file: ../art/ghost-c7f-22x28.svg, name: ghost }
  Jelly2:
    x: -80
    y: 120
    costumes:
      - { file: ../art/ghost-c7f-22x28.svg, name: ghost }
  Jelly3:
    x: 0
    y: 120
    costumes:
      - { file: ../art/ghost-c7f-22x28.svg, name: ghost }
  Jelly4:
    x: 80
    y: 120
    costumes:
      - { file: ../art/ghost-c7f-22x28.svg, name: ghost }
  Jelly5:
    x: 160
    y: 120
    costumes:
      - { file: ../art/ghost-c7f-22x28.svg, name: ghost }
  Sprite1:
    costumes:
      - { file: ../art/sign-game-over-902.svg, name: costume1 }
      - { file: ../art/sign-you-win-092.svg, name: costume2 }
    sounds: [../art/sad.wav, ../art/yay.wav]
