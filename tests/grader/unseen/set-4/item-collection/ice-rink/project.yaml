version: 1
variables: { points: 0, picked: 0, time: 20, vx: 0, vy: 0 }
monitors: [points, picked, time]
stage: { backdrops: [../art/field.svg] }
sprites:
  Skater: { costumes: [../art/mouse.svg] }
  Prize: { visible: false, costumes: [../art/coin.svg, ../art/gem.svg], sounds: [../art/ding.wav] }
  Hazard: { visible: false, costumes: [../art/thorn.svg, ../art/wasp.svg], sounds: [../art/thud.wav] }
  Coach: { x: 200, y: 150, costumes: [../art/down.svg], sounds: [../art/sad.wav, ../art/fanfare.wav] }
