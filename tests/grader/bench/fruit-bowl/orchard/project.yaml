version: 1
variables: { score: 0 }
monitors: [{ variable: score, style: large }]
stage:
  backdrops: [../art/trees.svg]
  sounds: [{ file: ../art/dirge.wav, name: lose }]
sprites:
  Fruit:
    visible: false
    costumes: [../art/orange.svg, ../art/apple.svg, ../art/plum.svg, ../art/pear.svg]
    sounds: [../art/pop.wav, ../art/buzz.wav]
  Basket:
    x: 64
    y: -140
    costumes: [../art/basket.svg]
