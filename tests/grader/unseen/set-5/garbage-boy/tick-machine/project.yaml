version: 1
variables: { sadness: 0, health: 100, level: 1, bagged: 0, nap: 0, zoom: 3, lastx: 0, lasty: 0 }
monitors: [{ variable: health, style: bar }, { variable: level, at: [5, 50] }]
stage: { backdrops: [../art/intro.svg, ../art/street.svg, ../art/over.svg], sounds: [../art/tune.wav] }
sprites:
  Start: { y: -80, costumes: [../art/start.svg] }
  Boy: { costumes: [../art/boy.svg] }
  Rat: { costumes: [../art/rat.svg], rotation: don't rotate }
  Ben: { costumes: [../art/ben.svg], rotation: don't rotate }
  Loot: { costumes: [../art/bottle.svg, ../art/choc.svg], sounds: [../art/blip.wav], variables: { mine: 0 } }
  Home: { x: 205, y: -110, costumes: [../art/can.svg] }
  Pipe: { x: -130, y: 60, costumes: [{ box: [24, 100], colour: '#00ffff' }] }
