version: 1
variables: { my variable: 0, trash: 2, health: 0 }
monitors: []
stage:
  backdrops:
    [
      { file: '../art/intro.svg', name: 'backdrop1' },
      { file: '../art/term.svg', name: 'backdrop2' },
      { file: '../art/dead.svg', name: 'backdrop3' },
      { file: '../art/won.svg', name: 'backdrop4' },
    ]
  sounds: [{ file: '../art/pop.wav', name: 'pop' }]
  backdrop: 'backdrop4'
sprites:
  Sprite1:
    costumes: [{ file: '../art/bag.svg', name: 'costume1' }]
    sounds: [{ file: '../art/pop.wav', name: 'pop' }]
    x: 190
    y: 110
  Sprite2:
    costumes: [{ file: '../art/start.svg', name: 'costume1' }]
    sounds: [{ file: '../art/pop.wav', name: 'pop' }]
    y: -100
    visible: false
  Sprite3:
    costumes: [{ file: '../art/rat.svg', name: 'costume1' }]
    sounds: [{ file: '../art/pop.wav', name: 'pop' }]
    size: 130
  Sprite4:
    costumes: [{ file: '../art/rat.svg', name: 'costume1' }]
    sounds: [{ file: '../art/pop.wav', name: 'pop' }]
    size: 130
  Sprite5:
    costumes: [{ file: '../art/rat.svg', name: 'costume1' }]
    sounds: [{ file: '../art/pop.wav', name: 'pop' }]
    size: 130
  Sprite6:
    costumes: [{ file: '../art/bottle.svg', name: 'costume1' }]
    sounds: [{ file: '../art/pop.wav', name: 'pop' }]
    x: -160
    y: 60
    visible: false
  Sprite7:
    costumes: [{ file: '../art/choc.svg', name: 'costume1' }]
    sounds: [{ file: '../art/pop.wav', name: 'pop' }]
    x: 60
    y: -40
    visible: false
  Sprite8:
    costumes: [{ file: '../art/can.svg', name: 'costume1' }]
    sounds: [{ file: '../art/pop.wav', name: 'pop' }]
    x: 200
    y: 120
