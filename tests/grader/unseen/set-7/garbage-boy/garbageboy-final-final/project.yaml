version: 1
variables: { my variable: 0, happy: -6, level: 2, speed: 5, rat speed: 3, paused: 0, collected: 0, slot: 1 }
monitors: ['happy', 'level']
stage:
  backdrops:
    [
      { file: '../art/intro.svg', name: 'intro' },
      { file: '../art/maze.svg', name: 'maze' },
      { file: '../art/dead.svg', name: 'dead' },
    ]
  sounds: [{ file: '../art/chip.wav', name: 'chip' }]
  backdrop: 'maze'
sprites:
  Sprite2:
    costumes: [{ file: '../art/start.svg', name: 'start' }]
    x: -100
    y: -115
    visible: false
  Sprite1:
    costumes: [{ file: '../art/boy-big.svg', name: 'boy-big', centre: [96, 200] }]
    sounds: [{ file: '../art/die.wav', name: 'die' }, { file: '../art/level.wav', name: 'level' }]
    size: 12
    x: 10
    y: 20
  house:
    costumes: [{ file: '../art/can.svg', name: 'can' }]
    sounds: [{ file: '../art/level.wav', name: 'level' }]
    x: 205
    y: 110
  rat1:
    costumes: [{ file: '../art/rat.svg', name: 'rat' }]
    rotation: "don't rotate"
  rat2:
    costumes: [{ file: '../art/rat.svg', name: 'rat' }]
    rotation: "don't rotate"
  rat3:
    costumes: [{ file: '../art/rat-big.svg', name: 'rat-big' }]
    rotation: "don't rotate"
    size: 18
  big ben:
    costumes: [{ file: '../art/ben.svg', name: 'ben' }]
    visible: false
    direction: -90
    rotation: 'left-right'
  water bottle:
    costumes: [{ file: '../art/bottle.svg', name: 'bottle' }]
    sounds: [{ file: '../art/coin.wav', name: 'coin' }, { file: '../art/pop.wav', name: 'pop' }]
    visible: false
    variables: { mine: 0 }
  chocolate bar:
    costumes: [{ file: '../art/choc.svg', name: 'choc' }]
    sounds: [{ file: '../art/coin.wav', name: 'coin' }, { file: '../art/pop.wav', name: 'pop' }]
    visible: false
    variables: { mine: 0 }
  fly:
    costumes: [{ file: '../art/fly.svg', name: 'fly' }]
    x: 215
    y: 160
