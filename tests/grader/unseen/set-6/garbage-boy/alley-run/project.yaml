version: 1
variables: { LEVEL: 1, HP: 100, run: 5, found: 0 }
monitors: [LEVEL, { variable: HP, visible: false }]
stage:
  backdrops: [{ file: ../art/help-white.svg, name: menu }, { file: ../art/console-blue.svg, name: alley }]
  sounds: [{ file: ../art/march.wav, name: theme }]
sprites:
  pipe:
    x: -60
    y: 85
    costumes: [../art/pipe.svg]
  pipe2:
    x: 90
    y: -70
    costumes: [../art/pipe.svg]
  bin:
    x: 210
    y: 0
    costumes: [../art/can.svg]
  player:
    costumes: [../art/boy.svg]
  rat:
    variables: { dy: 0 }
    size: 120
    costumes: [../art/rat.svg]
  rat2:
    variables: { dy: 0 }
    size: 120
    costumes: [../art/rat.svg]
  rat3:
    variables: { dy: 0 }
    size: 120
    costumes: [../art/rat.svg]
  BIG BEN:
    rotation: "don't rotate"
    costumes: [../art/big-ben.svg]
  water:
    variables: { in bag: 0 }
    costumes: [../art/bottle.svg]
    sounds: [{ file: ../art/blip.wav, name: coin }]
  snack:
    variables: { in bag: 0 }
    costumes: [../art/chocolate.svg]
    sounds: [{ file: ../art/blip.wav, name: coin }]
  ui:
    costumes: [../art/start-white.svg, ../art/game-over.svg]
    sounds: [../art/squeak.wav]
