version: 1
variables: { name: 'sam', time left: 13, dead zombies: 4, over: 0 }
monitors: ['time left', 'dead zombies']
stage:
  backdrops: [{ file: '../art/yard.svg', name: 'yard' }]
  sounds: [{ file: '../art/music.wav', name: 'music' }]
sprites:
  Sprite1:
    costumes: [{ file: '../art/man.svg', name: 'man' }, { file: '../art/man-fire.svg', name: 'man-fire' }]
    sounds:
      [
        { file: '../art/bang.wav', name: 'bang' },
        { file: '../art/bite.wav', name: 'bite' },
        { file: '../art/lose.wav', name: 'lose' },
        { file: '../art/win.wav', name: 'win' },
      ]
    x: 30
    y: 100
  Sprite2:
    costumes:
      [
        { file: '../art/walker.svg', name: 'walker', centre: [10, 45] },
        { file: '../art/walker2.svg', name: 'walker2', centre: [10, 45] },
      ]
    sounds: [{ file: '../art/groan.wav', name: 'groan' }]
    visible: false
    rotation: 'left-right'
  Sprite3:
    costumes: [{ file: '../art/plus.svg', name: 'plus' }]
