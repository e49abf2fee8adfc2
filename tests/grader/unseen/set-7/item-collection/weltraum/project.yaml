version: 1
variables: { my variable: 0, Sterne: 6, Zeit: 4, Leben: 2 }
monitors: [Sterne, Zeit, Leben]
stage:
  backdrop: gewonnen
  sounds: [../art/yay.wav, ../art/sad.wav]
  backdrops:
    - { file: ../art/back-214-leertaste-start.svg, name: Titel }
    - { file: ../art/back-113.svg, name: All }
    - { file: ../art/back-611-game-over.svg, name: verloren }
    - { file: ../art/back-163-you-win.svg, name: gewonnen }
sprites:
  Rakete:
    size: 20
    visible: false
    costumes:
      - { file: ../art/ship-ddd-160x110.svg, name: ship }
    sounds: [../art/crash.wav]
  Figur2:
    visible: false
    costumes:
      - { file: ../art/star-fe5-26x26.svg, name: star }
    sounds: [../art/coin.wav]
  Figur3:
    visible: false
    costumes:
      - { file: ../art/ball-876-30x30.svg, name: ball }
  Figur4:
    visible: false
    rotation: don't rotate
    costumes:
      - { file: ../art/ghost-5e5-24x24.svg, name: ghost }
  Figur5:
    visible: false
    costumes:
      - { file: ../art/ball-48f-90x90.svg, name: ball }
