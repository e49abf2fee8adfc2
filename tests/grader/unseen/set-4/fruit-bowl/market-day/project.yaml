version: 1
variables: { score: 0 }
monitors: [score]
stage: { backdrops: [../art/orchard.svg] }
sprites:
  Bowl: { y: -140, costumes: [../art/bowl.svg] }
  Fruit:
    {
      visible: false,
      costumes: [../art/apple.svg, ../art/orange.svg, ../art/pear.svg],
      sounds: [../art/ding.wav, ../art/thud.wav, ../art/sad.wav],
    }
