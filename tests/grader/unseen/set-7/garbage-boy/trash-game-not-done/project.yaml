version: 1
variables: { my variable: 0, Happiness: 12, Level: 2, have: 0 }
lists: { Inventory: ['water bottle'] }
monitors: ['Happiness', 'Level', { list: 'Inventory', at: [375, 230], size: [100, 120] }]
stage:
  backdrops: [{ file: '../art/blank.svg', name: 'backdrop1' }]
  sounds: [{ file: '../art/chip.wav', name: 'chip' }]
sprites:
  Boy:
    costumes: [{ file: '../art/boy.svg', name: 'boy', centre: [0, 32] }]
    sounds: [{ file: '../art/die.wav', name: 'die' }]
    size: 110
  Mouse1:
    costumes: [{ file: '../art/rat.svg', name: 'rat' }]
    rotation: 'left-right'
    visible: false
  Water:
    costumes: [{ file: '../art/bottle.svg', name: 'bottle' }]
    sounds: [{ file: '../art/coin.wav', name: 'coin' }]
  Bin:
    costumes: [{ file: '../art/can.svg', name: 'can' }]
    sounds: [{ file: '../art/level.wav', name: 'level' }]
    x: 190
    y: 130
  Chocolate:
    costumes: [{ file: '../art/choc.svg', name: 'choc' }]
    visible: false
  big ben:
    costumes: [{ file: '../art/ben.svg', name: 'ben' }]
    visible: false
