version: 1
variables: { health: 100, level: 1, playing: 0, frozen: 0, speed: 4, found: 0, bottles: 0, bars: 0 }
monitors: [health, level, bottles, bars]
stage: { backdrops: [../art/title.svg, ../art/screen.svg, ../art/over.svg], sounds: [../art/tune.wav, ../art/lose.wav] }
sprites:
  Walls: { costumes: [{ box: [20, 110], colour: '#33aa55' }] }
  Home: { x: 205, y: 120, costumes: [../art/can.svg] }
  Litter: { costumes: [../art/bottle.svg, ../art/choc.svg], sounds: [../art/blip.wav] }
  Rat: { rotation: don't rotate, costumes: [../art/rat.svg] }
  Big Ben: { rotation: don't rotate, costumes: [../art/ben.svg] }
  Boy: { costumes: [../art/boy.svg] }
  Bottle slot: { x: 170, y: -160, costumes: [../art/bottle.svg] }
  Bar slot: { x: 210, y: -160, costumes: [../art/choc.svg] }
  Start: { y: -80, costumes: [../art/start.svg] }
