version: 1
variables: { candy: 0, timer left: 20 }
monitors:
  - candy
  - timer left
stage:
  backdrops: [../art/night.svg]
sprites:
  kid:
    x: -200
    costumes: [../art/kid.svg]
    sounds: [{ file: ../art/thud.wav, name: Crunch }]
  sweet:
    costumes: [../art/sweet.svg]
    sounds: [{ file: ../art/blip.wav, name: Chomp }]
  zombie:
    rotation: left-right
    costumes: [../art/zombie.svg]
  grave:
    costumes: [../art/grave.svg]
  grave2:
    costumes: [../art/grave.svg]
  grave3:
    costumes: [../art/grave.svg]
  game over:
    visible: false
    costumes: [{ file: ../art/zombie-over.svg, name: costume1 }]
    sounds: [{ file: ../art/sad.wav, name: Lose }]
  win:
    visible: false
    costumes: [{ file: ../art/zombie-win.svg, name: costume1 }]
    sounds: [{ file: ../art/yay.wav, name: Tada }]
