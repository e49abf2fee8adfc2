version: 1
variables: { meine Variable: 0, Runde: 2, Laune: 3, Tempo: 3, Pause: 0, übrig: 1, läuft: 0 }
lists: { Rucksack: ['Schoko'] }
monitors: [{ variable: 'Runde', at: [5, 30] }, { list: 'Rucksack', at: [380, 215], size: [95, 105] }]
stage:
  backdrops: [{ file: '../art/anleitung.svg', name: 'anleitung' }, { file: '../art/konsole.svg', name: 'konsole' }]
  sounds: [{ file: '../art/chip.wav', name: 'chip' }]
  backdrop: 'konsole'
sprites:
  Figur1:
    costumes: [{ file: '../art/los.svg', name: 'los' }]
    x: 120
    y: -100
    visible: false
  Junge:
    costumes: [{ file: '../art/boy-big.svg', name: 'boy-big' }]
    sounds: [{ file: '../art/level.wav', name: 'level' }]
    size: 12
    x: 40
    y: 90
  Kisten:
    costumes: [{ file: '../art/crates.svg', name: 'crates' }]
  Tonne:
    costumes: [{ file: '../art/can.svg', name: 'can' }]
    x: 200
    y: 135
  Ratte:
    costumes: [{ file: '../art/rat-big.svg', name: 'rat-big' }]
    size: 16
    rotation: "don't rotate"
    visible: false
  Müll:
    costumes: [{ file: '../art/bottle.svg', name: 'Flasche' }, { file: '../art/choc.svg', name: 'Schoko' }]
    sounds: [{ file: '../art/coin.wav', name: 'coin' }]
    visible: false
  Knopf1:
    costumes: [{ file: '../art/bottle.svg', name: 'bottle' }]
    sounds: [{ file: '../art/pop.wav', name: 'pop' }]
    x: 165
    y: -162
  Knopf2:
    costumes: [{ file: '../art/choc.svg', name: 'choc' }]
    sounds: [{ file: '../art/pop.wav', name: 'pop' }]
    x: 205
    y: -162
  Ben:
    costumes: [{ file: '../art/ben.svg', name: 'ben' }]
    rotation: "don't rotate"
    visible: false
  Anzeige:
    costumes:
      [
        { file: '../art/meter0.svg', name: 'meter0' },
        { file: '../art/meter1.svg', name: 'meter1' },
        { file: '../art/meter2.svg', name: 'meter2' },
        { file: '../art/meter3.svg', name: 'meter3' },
        { file: '../art/meter4.svg', name: 'meter4' },
        { file: '../art/meter5.svg', name: 'meter5' },
      ]
    x: -170
    y: 165
  Figur2:
    costumes: [{ file: '../art/over.svg', name: 'over' }]
    sounds: [{ file: '../art/die.wav', name: 'die' }]
    visible: false
