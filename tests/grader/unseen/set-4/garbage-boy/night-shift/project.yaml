version: 1
variables: { gloom: 0, night: 1, boost: 0, nap: 0, haul: 0, cans: 0, sweets: 0, active: 0 }
stage: { backdrops: [../art/screen.svg, ../art/title.svg, ../art/over.svg], sounds: [../art/tune.wav] }
sprites:
  Dumpster: { x: -205, y: 90, costumes: [../art/can.svg] }
  Fence: { x: 0, y: -130, costumes: [{ box: [18, 100], colour: '#dddddd' }] }
  Drop: { visible: false, costumes: [../art/bottle.svg, ../art/choc.svg], sounds: [../art/blip.wav] }
  Pack:
    { visible: false, costumes: [../art/rat.svg, ../art/ben.svg], rotation: don't rotate, variables: { tx: 0, ty: 0 } }
  Kid: { costumes: [../art/boy.svg], rotation: don't rotate, variables: { h: 0, u: 0 } }
  Flask: { x: 90, y: 130, costumes: [../art/bottle.svg] }
  Snack: { x: 180, y: 130, costumes: [../art/choc.svg] }
  Menu: { costumes: [../art/title.svg] }
  Go: { y: -100, costumes: [../art/start.svg] }
