version: 1
variables: { tally: 10 }
monitors: [tally]
stage: { backdrops: [../art/orchard.svg] }
sprites:
  Hat: { y: -130, costumes: [../art/bowl.svg] }
  Ground: { y: -179, costumes: [{ box: [480, 2], colour: green }] }
  Things:
    { visible: false, costumes: [../art/apple.svg, ../art/orange.svg, ../art/pear.svg], sounds: [../art/ding.wav] }
  Referee: { visible: false, costumes: [../art/plum.svg], sounds: [../art/thud.wav, ../art/sad.wav] }
