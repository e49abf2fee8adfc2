version: 1
variables: { level: 1, health: 100, bottles: 0, bars: 0, frozen: 0, speed: 4, litter left: 2 }
monitors:
  [
    { variable: health, style: bar, max: 100, at: [8, 8] },
    { variable: level, at: [190, 8] },
    { variable: bottles, style: large, at: [255, 328] },
    { variable: bars, style: large, at: [360, 328] },
  ]
stage:
  backdrops: [../art/help.svg, ../art/console.svg, ../art/dead.svg]
  sounds: [../art/chiptune.wav, ../art/squeak.wav]
sprites:
  Walls:
    costumes: [../art/walls.svg]
  Home:
    x: 205
    y: 110
    costumes: [../art/can.svg]
  Bottle:
    costumes: [../art/bottle.svg]
    sounds: [../art/blip.wav]
  Chocolate:
    costumes: [../art/chocolate.svg]
    sounds: [../art/blip.wav]
  Garbage Boy:
    costumes: [../art/boy.svg]
    sounds: [../art/level-up.wav]
  Rat:
    rotation: "don't rotate"
    variables: { lane: 0 }
    costumes: [../art/rat.svg]
  Big Ben:
    rotation: "don't rotate"
    costumes: [../art/big-ben.svg]
  Bottle slot:
    x: 0
    y: -160
    costumes: [../art/bottle.svg]
    sounds: [../art/power.wav]
  Chocolate slot:
    x: 100
    y: -160
    costumes: [../art/chocolate.svg]
    sounds: [../art/power.wav]
  Start:
    y: -110
    costumes: [../art/start.svg]
