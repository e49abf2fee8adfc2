version: 1
variables: { life: 40, floor: 1, loot: 0, hold: 0, delay: 0.15 }
lists: { inventory: [] }
monitors: [{ variable: life, visible: false }, floor, { list: inventory, at: [5, 40], size: [90, 100] }]
stage: { backdrops: [../art/intro.svg, ../art/street.svg, ../art/over.svg], sounds: [../art/tune.wav] }
sprites:
  Start: { y: -80, costumes: [../art/start.svg] }
  Boy: { costumes: [../art/boy.svg], size: 70 }
  Rat: { costumes: [../art/rat.svg], size: 70, rotation: don't rotate }
  Ben: { costumes: [../art/ben.svg], size: 70, rotation: don't rotate }
  Drop: { costumes: [../art/bottle.svg, ../art/choc.svg], size: 70, sounds: [../art/blip.wav] }
  Drink: { x: -160, y: -163, costumes: [../art/bottle.svg] }
  Eat: { x: -110, y: -163, costumes: [../art/choc.svg] }
  Home: { x: 200, y: 120, costumes: [../art/can.svg] }
  Crate: { x: -100, y: 0, costumes: [{ box: [56, 56], colour: olive }] }
