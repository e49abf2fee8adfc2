version: 1
variables: { treasure: 0, seconds: 15 }
monitors: [treasure, seconds]
stage: { backdrops: [../art/field.svg] }
sprites:
  Hero:
    {
      x: -200,
      costumes: [../art/right.svg, ../art/left.svg, ../art/up.svg, ../art/down.svg],
      sounds: [../art/ding.wav, ../art/thud.wav, ../art/sad.wav, ../art/fanfare.wav],
    }
  Gold: { visible: false, costumes: [../art/coin.svg] }
  Cactus: { visible: false, costumes: [../art/thorn.svg] }
  Bug: { visible: false, rotation: left-right, costumes: [../art/wasp.svg] }
