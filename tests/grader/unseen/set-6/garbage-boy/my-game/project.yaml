version: 1
variables: { my variable: 0, level: 1, happy: 10, stop: 0, fast: 10 }
monitors: [happy, level]
stage:
  backdrops:
    [
      { file: ../art/how-to.svg, name: backdrop1 },
      { file: ../art/park.svg, name: backdrop2 },
      { file: ../art/dead.svg, name: backdrop3 },
    ]
  sounds: [{ file: ../art/chiptune.wav, name: Video Game }]
sprites:
  Sprite1:
    size: 120
    costumes: [{ file: ../art/bag.svg, name: costume1 }]
  Sprite2:
    size: 140
    rotation: left-right
    costumes: [{ file: ../art/brown-rat.svg, name: costume1 }]
  Sprite3:
    size: 140
    rotation: left-right
    costumes: [{ file: ../art/brown-rat.svg, name: costume1 }]
  Sprite4:
    size: 140
    rotation: left-right
    costumes: [{ file: ../art/brown-rat.svg, name: costume1 }]
  Sprite5:
    size: 140
    costumes: [{ file: ../art/bottle.svg, name: costume1 }]
    sounds: [{ file: ../art/blip.wav, name: Pop }]
  Sprite6:
    size: 140
    costumes: [{ file: ../art/chocolate.svg, name: costume1 }]
    sounds: [{ file: ../art/blip.wav, name: Pop }]
  Sprite7:
    x: 110
    y: 152
    size: 130
    costumes: [{ file: ../art/bottle.svg, name: costume1 }]
  Sprite8:
    x: 160
    y: 152
    size: 130
    costumes: [{ file: ../art/chocolate.svg, name: costume1 }]
  Sprite9:
    x: 195
    y: -120
    size: 140
    costumes: [{ file: ../art/can.svg, name: costume1 }]
  Button:
    y: -110
    costumes: [{ file: ../art/go.svg, name: costume1 }]
