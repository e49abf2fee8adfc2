version: 1
variables: { TIME: 20, KILLS: 0, power: 1, frozen: 0 }
monitors: [TIME, KILLS]
stage:
  backdrops: [../art/title-outbreak.svg, ../art/city.svg]
  sounds: [../art/pulse.wav, ../art/fanfare.wav]
sprites:
  player:
    visible: false
    variables: { vx: 0, vy: 0 }
    costumes: [../art/soldier.svg, ../art/soldier-fire.svg]
    sounds: [../art/shot.wav, ../art/sad.wav]
  infected:
    visible: false
    costumes: [../art/zombie-head.svg]
    sounds: [../art/groan.wav]
  drop:
    visible: false
    costumes: [../art/boots.svg, ../art/snowflake.svg]
    sounds: [../art/ding.wav]
  cursor:
    costumes: [../art/plus.svg]
  ui:
    visible: false
    costumes: [../art/game-over.svg, ../art/survived.svg]
