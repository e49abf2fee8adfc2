version: 1
variables: { my variable: 0, time: 0, kills: 14, lives: 2 }
monitors: ['time', 'kills', 'lives']
stage:
  backdrops:
    [
      { file: '../art/title.svg', name: 'title' },
      { file: '../art/yard.svg', name: 'yard' },
      { file: '../art/lost.svg', name: 'lost' },
      { file: '../art/won.svg', name: 'won' },
    ]
  sounds:
    [
      { file: '../art/music.wav', name: 'music' },
      { file: '../art/win.wav', name: 'win' },
      { file: '../art/lose.wav', name: 'lose' },
    ]
  backdrop: 'won'
sprites:
  Hero:
    costumes: [{ file: '../art/man.svg', name: 'man' }, { file: '../art/man-fire.svg', name: 'man-fire' }]
    sounds: [{ file: '../art/bang.wav', name: 'bang' }, { file: '../art/bite.wav', name: 'bite' }]
    x: 88
    y: -41
    visible: false
  Zombie:
    costumes: [{ file: '../art/zom-big.svg', name: 'zom-big' }, { file: '../art/boom.svg', name: 'boom' }]
    sounds: [{ file: '../art/groan.wav', name: 'groan' }]
    size: 17
    visible: false
  aim:
    costumes: [{ file: '../art/ring.svg', name: 'ring' }]
  medkit:
    costumes: [{ file: '../art/kit.svg', name: 'kit' }]
    sounds: [{ file: '../art/pop.wav', name: 'pop' }]
    visible: false
  Bat:
    costumes: [{ file: '../art/bat.svg', name: 'bat' }]
    y: 140
