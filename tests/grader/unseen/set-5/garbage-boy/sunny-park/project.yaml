version: 1
variables: { happy: 40, Level: 1, picked: 0, ice: 0, run: 4, ratspeed: 2, water: 0, candy: 0 }
monitors: [happy, Level, { variable: water, at: [40, 300] }, { variable: candy, at: [160, 300] }]
stage: { backdrops: [../art/park.svg], sounds: [../art/tune.wav] }
sprites:
  Start: { y: -80, costumes: [../art/start.svg] }
  Help: { y: 60, costumes: [../art/help.svg] }
  Boy: { costumes: [../art/boy.svg] }
  Rat: { costumes: [../art/rat.svg], rotation: left-right }
  Ben: { costumes: [../art/ben.svg], rotation: left-right }
  Junk: { costumes: [../art/bottle.svg, ../art/choc.svg], sounds: [../art/blip.wav] }
  Use1: { x: -170, y: -162, costumes: [../art/bottle.svg] }
  Use2: { x: -50, y: -162, costumes: [../art/choc.svg] }
  Home: { x: 210, y: 0, costumes: [../art/can.svg] }
  Fence: { x: -100, y: -30, costumes: [{ box: [16, 100], colour: brown }] }
