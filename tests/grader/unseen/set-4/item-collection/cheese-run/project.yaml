version: 1
variables: { coins: 0, time: 20 }
monitors: [coins, time]
stage: { backdrops: [../art/field.svg, ../art/lost.svg, ../art/won.svg], sounds: [../art/sad.wav, ../art/fanfare.wav] }
sprites:
  Mouse: { y: -150, costumes: [../art/mouse.svg], sounds: [../art/thud.wav] }
  Coin: { visible: false, costumes: [../art/coin.svg], sounds: [../art/ding.wav] }
  Thorn: { visible: false, costumes: [../art/thorn.svg] }
  Wasp: { visible: false, costumes: [../art/wasp.svg] }
