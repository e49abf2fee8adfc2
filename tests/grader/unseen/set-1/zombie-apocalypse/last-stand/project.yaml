version: 1
variables: { Kills: 0, Time: 30, Health: 100, Speed: 1 }
lists:
  blasts: []
monitors:
  - Kills
  - Time
  - variable: Health
    style: bar
    max: 100
    colour: '#e03030'
    at: [330, 8]
stage:
  backdrops: [../art/title-last-stand.svg, ../art/city.svg]
  sounds: [../art/pulse.wav, ../art/sad.wav, ../art/fanfare.wav]
sprites:
  Player:
    visible: false
    costumes:
      - { file: ../art/soldier.svg, name: idle }
      - { file: ../art/soldier-fire.svg, name: fire }
    sounds: [../art/shot.wav, ../art/bite.wav]
  Zombie:
    visible: false
    costumes: [../art/zombie-top.svg]
    sounds: [../art/groan.wav]
  Bullet:
    visible: false
    costumes: [../art/bullet.svg]
  Explosion:
    visible: false
    costumes: [../art/boom.svg]
  Medkit:
    visible: false
    costumes: [../art/medkit.svg]
    sounds: [../art/ding.wav]
  Crosshair:
    costumes: [../art/cross.svg]
  Banner:
    visible: false
    costumes: [../art/game-over.svg, ../art/survived.svg]
