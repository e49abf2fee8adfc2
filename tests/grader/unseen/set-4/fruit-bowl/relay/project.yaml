version: 1
variables: { life: 10 }
lists: { lanes: [-200, -150, -100, -50, 0, 50, 100, 150, 200] }
monitors: [{ variable: life, style: bar, max: 30, caption: Score }]
stage: { backdrops: [../art/night.svg], sounds: [../art/sad.wav] }
sprites:
  Fruit: { y: -140, costumes: [../art/bowl.svg] }
  Meteor:
    {
      visible: false,
      direction: 180,
      rotation: don't rotate,
      costumes: [../art/apple.svg, ../art/orange.svg, ../art/pear.svg],
      sounds: [../art/ding.wav, ../art/thud.wav],
    }
