version: 1
variables: { round: 1, deadline: 35, on: 0, push: 0.8, hold: 0, taken: 0, pocket: 0 }
stage: { backdrops: [../art/title.svg, ../art/screen.svg, ../art/over.svg], sounds: [../art/tune.wav] }
sprites:
  crate: { x: 0, y: 0, costumes: [{ box: [60, 60], colour: '#bb8844' }] }
  home: { x: 0, y: 125, costumes: [../art/can.svg] }
  scrap: { variables: { state: maker }, costumes: [../art/bottle.svg, ../art/choc.svg], sounds: [../art/blip.wav] }
  orbiter: { rotation: don't rotate, costumes: [../art/rat.svg] }
  BigBen: { rotation: don't rotate, costumes: [../art/ben.svg] }
  skater: { variables: { vx: 0, vy: 0 }, costumes: [../art/boy.svg] }
  heart: { x: -230, y: 165, costumes: [{ circle: 16, colour: '#ff4466' }], variables: { i: 0 } }
  go: { y: -80, costumes: [../art/start.svg] }
