version: 1
variables: { my variable: 0, time: 30 }
monitors:
  - my variable
  - time
sprites:
  Sprite1:
    x: -200
    y: -140
    costumes: [{ file: ../art/smiley.svg, name: costume1 }]
    sounds: [{ file: ../art/sad.wav, name: Oops }]
  Sprite2:
    x: -40
    y: 60
    costumes: [{ file: ../art/coin.svg, name: costume1 }]
    sounds: [{ file: ../art/ding.wav, name: pop }]
  Sprite3:
    x: 0
    y: 60
    costumes: [{ file: ../art/coin.svg, name: costume1 }]
    sounds: [{ file: ../art/ding.wav, name: pop }]
  Sprite4:
    x: 40
    y: 60
    costumes: [{ file: ../art/coin.svg, name: costume1 }]
    sounds: [{ file: ../art/ding.wav, name: pop }]
  Sprite5:
    x: 80
    y: 60
    costumes: [{ file: ../art/coin.svg, name: costume1 }]
    sounds: [{ file: ../art/ding.wav, name: pop }]
  Sprite6:
    x: 120
    y: 60
    costumes: [{ file: ../art/coin.svg, name: costume1 }]
    sounds: [{ file: ../art/ding.wav, name: pop }]
  Sprite7:
    x: -20
    y: -30
    costumes: [{ file: ../art/fire.svg, name: costume1 }]
    sounds: [{ file: ../art/thud.wav, name: Bonk }]
  Sprite8:
    x: 20
    y: -30
    costumes: [{ file: ../art/fire.svg, name: costume1 }]
    sounds: [{ file: ../art/thud.wav, name: Bonk }]
  Sprite9:
    x: 60
    y: -30
    costumes: [{ file: ../art/fire.svg, name: costume1 }]
    sounds: [{ file: ../art/thud.wav, name: Bonk }]
  Sprite10:
    x: 100
    y: -30
    costumes: [{ file: ../art/fire.svg, name: costume1 }]
    sounds: [{ file: ../art/thud.wav, name: Bonk }]
  Sprite11:
    x: 140
    y: -30
    costumes: [{ file: ../art/fire.svg, name: costume1 }]
    sounds: [{ file: ../art/thud.wav, name: Bonk }]
  Sprite12:
    x: 200
    y: 140
    costumes: [{ file: ../art/bat.svg, name: costume1 }]
    sounds: [{ file: ../art/thud.wav, name: Bonk }]
  Sprite13:
    x: 200
    y: 140
    costumes: [{ file: ../art/bat.svg, name: costume1 }]
    sounds: [{ file: ../art/thud.wav, name: Bonk }]
