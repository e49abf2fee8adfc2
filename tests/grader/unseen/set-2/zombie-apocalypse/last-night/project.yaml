version: 1
variables:
  kills: 0
  time: 20
  hp: 3
  speed: 1
monitors:
  - kills
  - time
  - { variable: hp, style: bar, max: 3 }
stage:
  backdrops:
    - ../art/night.svg
    - ../art/graves.svg
    - ../art/over.svg
    - ../art/survived.svg
  sounds:
    - ../art/theme.wav
    - ../art/sad.wav
    - ../art/fanfare.wav
sprites:
  Hunter:
    visible: false
    costumes:
      - ../art/hunter.svg
      - ../art/hunter-fire.svg
    sounds:
      - ../art/bang.wav
      - ../art/bite.wav
  Bullet:
    visible: false
    costumes:
      - ../art/bullet.svg
  Zombie:
    visible: false
    costumes:
      - ../art/zombie.svg
      - ../art/boom.svg
    sounds:
      - ../art/groan.wav
  Medkit:
    visible: false
    costumes:
      - ../art/medkit.svg
    sounds:
      - ../art/ding.wav
  Sight:
    costumes:
      - ../art/sight.svg
