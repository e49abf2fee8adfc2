version: 1
variables: { Score: 10 }
monitors: [Score]
sprites:
  bowl: { y: -140, costumes: [../art/bowl.svg] }
  fruits:
    {
      x: 40,
      y: 160,
      costumes: [../art/apple.svg, ../art/orange.svg, ../art/pear.svg],
      sounds: [../art/ding.wav, ../art/thud.wav, ../art/sad.wav],
    }
