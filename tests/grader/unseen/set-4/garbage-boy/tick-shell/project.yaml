version: 1
variables: { life: 10, mood: '', floor: 1, slow: 1, legs: 4, carried: 0, frames: 0 }
lists: { inventory: [] }
monitors: [mood, floor, { list: inventory, at: [380, 0], size: [100, 110] }]
stage: { backdrops: [../art/title.svg, ../art/screen.svg, ../art/over.svg], sounds: [../art/tune.wav, ../art/blip.wav] }
sprites:
  pipe: { x: 0, y: -30, costumes: [{ box: [24, 120], colour: '#44cc66' }] }
  exit: { x: 205, y: -100, costumes: [../art/can.svg] }
  junk: { costumes: [../art/bottle.svg, ../art/choc.svg] }
  vermin: { visible: false, costumes: [../art/rat.svg], variables: { vx: 0, vy: 0, alive: 0 } }
  hunter: { costumes: [../art/ben.svg], rotation: don't rotate }
  me: { costumes: [../art/boy.svg], variables: { ox: 0, oy: 0 } }
  drink: { x: -190, y: -160, costumes: [{ box: [90, 24], colour: '#88eeee', words: bottle }] }
  eat: { x: -90, y: -160, costumes: [{ box: [90, 24], colour: '#eebb88', words: choc }] }
  enter: { y: -120, costumes: [../art/start.svg] }
