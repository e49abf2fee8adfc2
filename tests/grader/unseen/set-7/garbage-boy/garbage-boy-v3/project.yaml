version: 1
variables: { my variable: 0, health: 35, level: 3, bottles: 1, chocolates: 0, got: 0, speed: 4, frozen: 0 }
monitors: ['health', 'level', { variable: 'bottles', at: [5, 300] }, { variable: 'chocolates', at: [5, 328] }]
stage:
  backdrops:
    [
      { file: '../art/intro.svg', name: 'intro' },
      { file: '../art/maze.svg', name: 'maze' },
      { file: '../art/dead.svg', name: 'dead' },
    ]
  sounds: [{ file: '../art/chip.wav', name: 'chip' }, { file: '../art/die.wav', name: 'die' }]
  backdrop: 'dead'
sprites:
  start:
    costumes: [{ file: '../art/start.svg', name: 'start' }]
    sounds: [{ file: '../art/pop.wav', name: 'pop' }]
    y: -110
    visible: false
  Garbage Boy:
    costumes: [{ file: '../art/boy.svg', name: 'boy' }]
    sounds: [{ file: '../art/level.wav', name: 'level' }]
    visible: false
  home:
    costumes: [{ file: '../art/can.svg', name: 'can' }]
    x: 205
    y: 120
  Rat:
    costumes: [{ file: '../art/rat.svg', name: 'rat' }]
    rotation: "don't rotate"
    visible: false
  Rat2:
    costumes: [{ file: '../art/rat.svg', name: 'rat' }]
    rotation: "don't rotate"
    visible: false
  Rat3:
    costumes: [{ file: '../art/rat.svg', name: 'rat' }]
    rotation: "don't rotate"
    visible: false
  Big Ben:
    costumes: [{ file: '../art/ben.svg', name: 'ben' }]
    rotation: "don't rotate"
    visible: false
  bottle:
    costumes: [{ file: '../art/bottle.svg', name: 'bottle' }]
    sounds: [{ file: '../art/coin.wav', name: 'coin' }]
    visible: false
  choc:
    costumes: [{ file: '../art/choc.svg', name: 'choc' }]
    sounds: [{ file: '../art/coin.wav', name: 'coin' }]
    visible: false
  bottle2:
    costumes: [{ file: '../art/bottle.svg', name: 'bottle' }]
    sounds: [{ file: '../art/pop.wav', name: 'pop' }]
    x: -105
    y: -138
    visible: false
  choc2:
    costumes: [{ file: '../art/choc.svg', name: 'choc' }]
    sounds: [{ file: '../art/pop.wav', name: 'pop' }]
    x: -70
    y: -138
    visible: false
  blink:
    costumes: [{ file: '../art/cursor.svg', name: 'cursor' }]
    x: 225
    y: -165
