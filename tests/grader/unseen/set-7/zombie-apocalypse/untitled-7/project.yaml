version: 1
variables: { my variable: 0, score: 0 }
monitors: ['score']
stage:
  backdrops: [{ file: '../art/blank.svg', name: 'backdrop1' }, { file: '../art/yard.svg', name: 'backdrop2' }]
  sounds: [{ file: '../art/music.wav', name: 'music' }]
  backdrop: 'backdrop2'
sprites:
  Sprite1:
    costumes:
      [
        { file: '../art/kid.svg', name: 'costume1' },
        { file: '../art/kid-left.svg', name: 'costume2' },
        { file: '../art/kid-up.svg', name: 'costume3' },
        { file: '../art/kid-down.svg', name: 'costume4' },
      ]
    sounds: [{ file: '../art/pop.wav', name: 'pop' }]
    size: 28
  Sprite2:
    costumes: [{ file: '../art/zom.svg', name: 'costume1' }]
    sounds: [{ file: '../art/pop.wav', name: 'pop' }]
  Sprite3:
    costumes: [{ file: '../art/ring.svg', name: 'costume1' }]
  Sprite4:
    costumes: [{ file: '../art/zom.svg', name: 'costume1' }]
    sounds: [{ file: '../art/pop.wav', name: 'pop' }]
    size: 130
