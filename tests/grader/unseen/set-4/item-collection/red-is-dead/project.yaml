version: 1
variables: { loot: 0, left: 20 }
monitors: [loot, left]
stage: { backdrops: [../art/field.svg] }
sprites:
  Stamper: { visible: false, costumes: [../art/thorn.svg] }
  Loot: { visible: false, costumes: [../art/coin.svg], sounds: [../art/ding.wav] }
  Flyer: { visible: false, costumes: [../art/wasp.svg], variables: { row: 0 } }
  Scout:
    { costumes: [../art/mouse.svg, ../art/boom.svg], sounds: [../art/thud.wav, ../art/sad.wav, ../art/fanfare.wav] }
