version: 1
variables: { lvl: 1, Health: 8, water: 0, choco: 0, zoom: 4, ice: 1, got trash: no }
monitors: [Health, { variable: water, at: [335, 290] }, { variable: choco, at: [335, 324] }]
stage:
  backdrops: [../art/help.svg, ../art/console.svg, ../art/dead.svg]
  sounds: [{ file: ../art/chiptune.wav, name: Xylo }]
sprites:
  wall:
    direction: 0
    x: -30
    y: -10
    size: 120
    costumes: [../art/pipe.svg]
  trashcan:
    x: 120
    y: 130
    size: 120
    costumes: [../art/can.svg]
  GB:
    size: 130
    costumes: [../art/boy.svg]
  rats:
    rotation: "don't rotate"
    costumes: [../art/brown-rat.svg]
  ben:
    rotation: "don't rotate"
    size: 130
    costumes: [../art/big-ben.svg]
  trash1:
    size: 150
    costumes: [../art/bottle.svg]
    sounds: [{ file: ../art/blip.wav, name: Collect }]
  trash2:
    size: 150
    costumes: [../art/chocolate.svg]
    sounds: [{ file: ../art/blip.wav, name: Collect }]
  waterbutton:
    x: 215
    y: -120
    costumes: [../art/bottle.svg]
  chocobutton:
    x: 215
    y: -155
    costumes: [../art/chocolate.svg]
  startbutton:
    y: -115
    size: 130
    costumes: [../art/start.svg]
