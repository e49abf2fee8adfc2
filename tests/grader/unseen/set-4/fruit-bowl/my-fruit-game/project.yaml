version: 1
variables: { my variable: 0, points: 10 }
monitors: [points]
stage: { backdrops: [../art/orchard.svg] }
sprites:
  Sprite2: { y: -135, costumes: [../art/bowl.svg] }
  Apple:
    {
      visible: false,
      costumes: [../art/apple.svg, ../art/orange.svg, ../art/pear.svg],
      sounds: [../art/ding.wav, ../art/thud.wav, ../art/sad.wav],
    }
