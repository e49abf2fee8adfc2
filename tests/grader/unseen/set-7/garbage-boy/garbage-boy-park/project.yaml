version: 1
variables: { energy: 50, stage: 1, steps: 4, ice: 0, found: 0 }
lists: { stuff: [] }
monitors: ['energy', { variable: 'stage', visible: false }, { list: 'stuff', at: [0, 250], size: [95, 105] }]
stage:
  backdrops: [{ file: '../art/park-intro.svg', name: 'park-intro' }, { file: '../art/park.svg', name: 'park' }]
  sounds: [{ file: '../art/chip.wav', name: 'chip' }]
sprites:
  Button3:
    costumes: [{ file: '../art/start.svg', name: 'start' }]
    sounds: [{ file: '../art/pop.wav', name: 'pop' }]
    x: 60
    y: -110
  Ben:
    costumes: [{ file: '../art/bag.svg', name: 'bag' }]
    sounds: [{ file: '../art/die.wav', name: 'die' }, { file: '../art/level.wav', name: 'level' }]
    rotation: "don't rotate"
    size: 110
  Fence:
    costumes: [{ file: '../art/wall.svg', name: 'wall' }]
    x: -40
    y: 10
    size: 120
  Trash:
    costumes: [{ file: '../art/can.svg', name: 'can' }]
    x: 200
    y: -120
  Mouse:
    costumes: [{ file: '../art/rat.svg', name: 'rat' }]
    rotation: "don't rotate"
    size: 125
  Mouse2:
    costumes: [{ file: '../art/rat.svg', name: 'rat' }]
    rotation: "don't rotate"
    size: 125
  Mouse3:
    costumes: [{ file: '../art/rat.svg', name: 'rat' }]
    rotation: "don't rotate"
    size: 125
  King Rat:
    costumes: [{ file: '../art/ben.svg', name: 'ben' }]
    rotation: "don't rotate"
    visible: false
  bottle:
    costumes: [{ file: '../art/bottle.svg', name: 'bottle' }]
    sounds: [{ file: '../art/coin.wav', name: 'coin' }]
    visible: false
  chocolate:
    costumes: [{ file: '../art/choc.svg', name: 'choc' }]
    sounds: [{ file: '../art/coin.wav', name: 'coin' }]
    visible: false
  bottle2:
    costumes: [{ file: '../art/bottle.svg', name: 'bottle' }]
    x: -125
    y: -160
    visible: false
  chocolate2:
    costumes: [{ file: '../art/choc.svg', name: 'choc' }]
    x: -90
    y: -160
    visible: false
