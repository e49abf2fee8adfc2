version: 1
variables: { kills: 0, clock: 20 }
monitors:
  - kills
  - variable: clock
    style: large
    at: [220, 6]
stage:
  backdrops: [../art/forest.svg]
  sounds: [../art/pulse.wav]
sprites:
  guy:
    costumes: [../art/soldier.svg, ../art/soldier-fire.svg]
    sounds: [../art/shot.wav, ../art/bite.wav, ../art/sad.wav, ../art/fanfare.wav]
  zomb:
    visible: false
    costumes: [../art/zombie-top.svg]
  ammo:
    visible: false
    costumes: [../art/bullet.svg]
  aim:
    costumes: [../art/plus.svg]
