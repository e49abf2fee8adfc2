version: 1
variables: { hp: 100, lvl: 1, ratspeed: 2, boost: 0, stop: 0, items: 0 }
monitors: [{ variable: 'hp', style: 'bar', max: 100, colour: '#33ff66' }, { variable: 'lvl', at: [400, 5] }]
stage:
  backdrops: [{ file: '../art/intro.svg', name: 'intro' }, { file: '../art/term.svg', name: 'term' }]
  sounds: [{ file: '../art/chip.wav', name: 'chip' }]
sprites:
  Button2:
    costumes: [{ file: '../art/start.svg', name: 'start' }]
    y: -120
  box:
    costumes: [{ file: '../art/inv.svg', name: 'inv' }]
    x: -170
    y: -155
  player:
    costumes: [{ file: '../art/bag.svg', name: 'bag' }]
    sounds: [{ file: '../art/level.wav', name: 'level' }]
  wall:
    costumes: [{ file: '../art/wall.svg', name: 'wall' }]
    x: -60
    y: 40
  wall2:
    costumes: [{ file: '../art/wall.svg', name: 'wall' }]
    x: 90
    y: -40
    direction: 0
  trashcan:
    costumes: [{ file: '../art/can.svg', name: 'can' }]
    x: 205
    y: -125
  rat:
    costumes: [{ file: '../art/rat.svg', name: 'rat' }]
    visible: false
  rat2:
    costumes: [{ file: '../art/rat.svg', name: 'rat' }]
    visible: false
  rat3:
    costumes: [{ file: '../art/rat.svg', name: 'rat' }]
    visible: false
  BIG BEN:
    costumes: [{ file: '../art/ben.svg', name: 'ben' }]
    rotation: 'left-right'
    visible: false
  water:
    costumes: [{ file: '../art/bottle.svg', name: 'bottle' }]
    sounds: [{ file: '../art/coin.wav', name: 'coin' }, { file: '../art/pop.wav', name: 'pop' }]
    visible: false
    variables: { held: 0 }
  chocolate:
    costumes: [{ file: '../art/choc.svg', name: 'choc' }]
    sounds: [{ file: '../art/coin.wav', name: 'coin' }, { file: '../art/pop.wav', name: 'pop' }]
    visible: false
    variables: { held: 0 }
  end:
    costumes: [{ file: '../art/over.svg', name: 'over' }]
    sounds: [{ file: '../art/die.wav', name: 'die' }]
    visible: false
