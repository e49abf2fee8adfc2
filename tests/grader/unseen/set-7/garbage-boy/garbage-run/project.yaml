version: 1
variables: { Health: 10, LEVEL: 1, water: 0, candy: 0, fast: 0, freeze: 0, Freeze2: 0, score: 0 }
monitors:
  [
    'Health',
    'LEVEL',
    { variable: 'water', style: 'large', at: [300, 5] },
    { variable: 'candy', style: 'large', at: [400, 5] },
  ]
stage:
  backdrops: [{ file: '../art/term.svg', name: 'term' }, { file: '../art/dead.svg', name: 'dead' }]
  sounds: [{ file: '../art/chip.wav', name: 'chip' }, { file: '../art/die.wav', name: 'die' }]
sprites:
  GB:
    costumes: [{ file: '../art/boy.svg', name: 'boy' }]
  Rocks:
    costumes: [{ file: '../art/crates.svg', name: 'crates', centre: [110, 70] }]
  Home:
    costumes: [{ file: '../art/can.svg', name: 'can' }]
    sounds: [{ file: '../art/level.wav', name: 'level' }]
    x: 210
    y: -10
  Rats:
    costumes: [{ file: '../art/rat.svg', name: 'rat' }]
    visible: false
    variables: { dx: 0, dy: 0, a: 0, clone: 0 }
  Boss:
    costumes: [{ file: '../art/rat-big.svg', name: 'rat-big' }]
    size: 32
    rotation: "don't rotate"
    visible: false
  Bottle:
    costumes: [{ file: '../art/bottle.svg', name: 'bottle' }]
    sounds: [{ file: '../art/coin.wav', name: 'coin' }]
    visible: false
  Candy:
    costumes: [{ file: '../art/choc.svg', name: 'choc' }]
    sounds: [{ file: '../art/coin.wav', name: 'coin' }]
    visible: false
  Bottle2:
    costumes: [{ file: '../art/bottle.svg', name: 'bottle' }]
    sounds: [{ file: '../art/pop.wav', name: 'pop' }]
    x: 45
    y: 162
  Candy2:
    costumes: [{ file: '../art/choc.svg', name: 'choc' }]
    sounds: [{ file: '../art/pop.wav', name: 'pop' }]
    x: 140
    y: 162
  Instructions:
    costumes: [{ file: '../art/cover.svg', name: 'cover' }]
  Play:
    costumes: [{ file: '../art/start.svg', name: 'start' }]
    y: -110
