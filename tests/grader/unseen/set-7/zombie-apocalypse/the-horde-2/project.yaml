version: 1
variables: { my variable: 0, seconds: 20, zombies_killed: 0, ammo: 10 }
monitors: ['seconds', 'zombies_killed']
stage:
  backdrops: [{ file: '../art/city.svg', name: 'city' }]
  sounds: [{ file: '../art/music.wav', name: 'music' }]
sprites:
  Doctor:
    costumes: [{ file: '../art/kid-down.svg', name: 'kid-down' }]
    sounds: [{ file: '../art/win.wav', name: 'win' }]
    x: -170
    y: -90
    size: 60
  me:
    costumes: [{ file: '../art/man.svg', name: 'man' }, { file: '../art/man-fire.svg', name: 'man-fire' }]
    sounds: [{ file: '../art/bang.wav', name: 'bang' }, { file: '../art/bite.wav', name: 'bite' }]
  zombie:
    costumes: [{ file: '../art/walker.svg', name: 'walker' }]
    sounds: [{ file: '../art/groan.wav', name: 'groan' }]
    visible: false
    rotation: "don't rotate"
  Sprite1:
    costumes: [{ file: '../art/target.svg', name: 'target' }]
    size: 70
  Sprite2:
    costumes: [{ file: '../art/over.svg', name: 'over' }]
    sounds: [{ file: '../art/lose.wav', name: 'lose' }]
    visible: false
