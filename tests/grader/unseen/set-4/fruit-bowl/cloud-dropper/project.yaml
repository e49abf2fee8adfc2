version: 1
variables: { Punkte: 0 }
monitors: [Punkte]
stage: { backdrops: [../art/orchard.svg] }
sprites:
  Wolke: { y: 165, costumes: [{ box: [90, 24], colour: white }] }
  Obst:
    {
      visible: false,
      size: 55,
      costumes: [../art/apple.svg, ../art/orange.svg, ../art/pear.svg],
      sounds: [../art/ding.wav, ../art/thud.wav],
    }
  Korb: { y: -140, costumes: [../art/bowl.svg], sounds: [../art/sad.wav] }
