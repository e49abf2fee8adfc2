version: 1
variables: { hp: 20, lvl: 1, trash: 0, go: 1, fast: 3 }
monitors: [hp, lvl]
stage: { backdrops: [../art/intro.svg, ../art/street.svg], sounds: [../art/tune.wav] }
sprites:
  Start: { y: -80, costumes: [../art/start.svg] }
  Boy: { costumes: [../art/boy.svg] }
  rat: { x: -90, y: 100, costumes: [../art/rat.svg], scripts: rat.blocks }
  rat2: { x: 20, y: -60, costumes: [../art/rat.svg], scripts: rat.blocks }
  rat3: { x: 120, y: 20, costumes: [../art/rat.svg], scripts: rat.blocks }
  water: { costumes: [../art/bottle.svg], sounds: [../art/blip.wav] }
  choc: { costumes: [../art/choc.svg], sounds: [../art/blip.wav] }
  Home: { x: 210, y: -100, costumes: [../art/can.svg] }
