version: 1
variables: { tips: 10, served: 0 }
monitors:
  - { variable: tips, style: label, caption: Tips }
stage:
  backdrops: [../art/shop.svg, ../art/closed.svg]
  sounds: [../art/wah.wav]
sprites:
  Dish:
    y: -140
    size: 70
    costumes: [../art/dish.svg]
  Piece:
    visible: false
    variables: { vy: 0, age: 0 }
    costumes: [../art/maki.svg, ../art/nigiri.svg, ../art/onigiri.svg]
    sounds: [../art/chirp.wav, ../art/buzz.wav]
