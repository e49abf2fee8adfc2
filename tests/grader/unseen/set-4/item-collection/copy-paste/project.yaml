version: 1
variables: { score: 0, Timer: 30 }
monitors: [score, Timer]
stage: { backdrops: [../art/field.svg] }
sprites:
  Me: { costumes: [../art/right.svg], sounds: [../art/ding.wav, ../art/thud.wav, ../art/sad.wav, ../art/fanfare.wav] }
  Gem: { x: 100, y: 90, costumes: [../art/gem.svg], sounds: [../art/ding.wav], scripts: Gem.blocks }
  Gem2: { x: -90, y: 70, costumes: [../art/gem.svg], sounds: [../art/ding.wav], scripts: Gem.blocks }
  Gem3: { x: 170, y: -40, costumes: [../art/gem.svg], sounds: [../art/ding.wav], scripts: Gem.blocks }
  Gem4: { x: -150, y: -90, costumes: [../art/gem.svg], sounds: [../art/ding.wav], scripts: Gem.blocks }
  Gem5: { x: 30, y: -120, costumes: [../art/gem.svg], sounds: [../art/ding.wav], scripts: Gem.blocks }
  Spike: { x: 200, y: 140, costumes: [../art/thorn.svg], scripts: Spike.blocks }
  Spike2: { x: -200, y: 20, costumes: [../art/thorn.svg], scripts: Spike.blocks }
  Spike3: { x: 90, y: -70, costumes: [../art/thorn.svg], scripts: Spike.blocks }
  Spike4: { x: -60, y: -140, costumes: [../art/thorn.svg], scripts: Spike.blocks }
  Spike5: { x: 10, y: 130, costumes: [../art/thorn.svg], scripts: Spike.blocks }
  Bee: { x: -180, y: 120, costumes: [../art/wasp.svg], scripts: Bee.blocks }
  Bee2: { x: 180, y: 60, costumes: [../art/wasp.svg], scripts: Bee.blocks }
  Bee3: { x: 140, y: -130, costumes: [../art/wasp.svg], scripts: Bee.blocks }
