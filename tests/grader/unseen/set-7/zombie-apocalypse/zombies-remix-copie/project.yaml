version: 1
variables: { ma variable: 0, temps: 20, points: 0, perdu: 0 }
monitors: ['temps', 'points']
stage:
  backdrops: [{ file: '../art/yard.svg', name: 'yard' }]
  sounds: [{ file: '../art/music.wav', name: 'music' }, { file: '../art/win.wav', name: 'win' }]
sprites:
  Joueur:
    costumes: [{ file: '../art/man.svg', name: 'man' }, { file: '../art/man-fire.svg', name: 'man-fire' }]
    sounds: [{ file: '../art/bang.wav', name: 'bang' }]
  Zombie:
    costumes: [{ file: '../art/zom.svg', name: 'zom' }]
    sounds: [{ file: '../art/groan.wav', name: 'groan' }, { file: '../art/bite.wav', name: 'bite' }]
    visible: false
  Zombie2:
    costumes: [{ file: '../art/zom-big.svg', name: 'zom-big' }]
    sounds: [{ file: '../art/groan.wav', name: 'groan' }, { file: '../art/bite.wav', name: 'bite' }]
    visible: false
    size: 20
  Viseur:
    costumes: [{ file: '../art/ring.svg', name: 'ring' }]
    size: 140
  Texte:
    costumes: [{ file: '../art/over.svg', name: 'over' }, { file: '../art/survived.svg', name: 'survived' }]
    sounds: [{ file: '../art/lose.wav', name: 'lose' }]
    visible: false
    y: 60
  Lune:
    costumes: [{ file: '../art/bat.svg', name: 'bat' }]
    x: 160
    y: 130
