version: 1
variables: { puntos: 0 }
monitors: [puntos]
stage: { backdrops: [../art/night.svg], sounds: [../art/sad.wav] }
sprites:
  Cesta: { y: -150, size: 120, costumes: [../art/bowl.svg] }
  Fruta: { visible: false, costumes: [../art/plum.svg, ../art/pear.svg], sounds: [../art/ding.wav, ../art/thud.wav] }
