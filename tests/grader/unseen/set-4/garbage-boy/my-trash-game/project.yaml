version: 1
variables: { HP: 20, lvl: 1, water: 0, choco: 0, got: 0, stop rats: 0, fast: 8, go: 0 }
monitors: [HP, lvl, water, choco]
stage: { backdrops: [../art/title.svg, ../art/screen.svg, ../art/over.svg] }
sprites:
  Sprite1: { costumes: [../art/boy.svg], sounds: [../art/lose.wav] }
  rat: { rotation: left-right, costumes: [../art/rat.svg] }
  rat2: { rotation: left-right, costumes: [../art/rat.svg] }
  rat3: { rotation: left-right, costumes: [../art/rat.svg] }
  Sprite2: { x: -120, y: -90, costumes: [../art/bottle.svg], sounds: [../art/blip.wav] }
  Sprite3: { x: 90, y: 80, costumes: [../art/choc.svg], sounds: [../art/blip.wav] }
  Sprite4: { x: -30, y: 160, costumes: [../art/bottle.svg] }
  Sprite5: { x: 20, y: 160, costumes: [../art/choc.svg] }
  bin: { x: 205, y: -130, costumes: [../art/can.svg] }
  box: { x: 30, y: -10, costumes: [{ box: [70, 70], colour: '#cc8833' }] }
  button: { y: -90, costumes: [../art/start.svg] }
