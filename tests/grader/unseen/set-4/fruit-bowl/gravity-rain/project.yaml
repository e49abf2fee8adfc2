version: 1
variables: { basket: 0, playing: 0, due: 0 }
monitors: [{ variable: basket, style: large }]
stage: { backdrops: [../art/title.svg, ../art/orchard.svg], sounds: [../art/sad.wav] }
sprites:
  Catcher: { y: -145, visible: false, costumes: [../art/bowl.svg], variables: { goal: 0 } }
  Drop:
    visible: false
    variables: { speed: 0 }
    costumes: [../art/apple.svg, ../art/plum.svg, ../art/orange.svg, ../art/pear.svg]
    sounds: [../art/ding.wav, ../art/thud.wav]
