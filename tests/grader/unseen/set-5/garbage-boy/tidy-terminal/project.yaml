version: 1
variables: { health: 100, level: 1, got: 0, frozen: 0, speed: 4, bottles: 0, bars: 0 }
monitors: [health, level]
stage: { backdrops: [../art/intro.svg, ../art/street.svg, ../art/over.svg], sounds: [../art/tune.wav] }
sprites:
  Start: { y: -80, costumes: [../art/start.svg] }
  Boy: { costumes: [../art/boy.svg], sounds: [../art/blip.wav] }
  Rat: { costumes: [../art/rat.svg], rotation: don't rotate }
  Ben: { costumes: [../art/ben.svg], rotation: don't rotate }
  Litter: { costumes: [../art/bottle.svg, ../art/choc.svg] }
  BottleSlot: { x: -160, y: -163, costumes: [../art/bottle.svg] }
  BarSlot: { x: -100, y: -163, costumes: [../art/choc.svg] }
  Home: { x: 210, y: -120, costumes: [../art/can.svg] }
  Wall: { x: -120, y: -40, costumes: [{ box: [20, 110], colour: green }] }
