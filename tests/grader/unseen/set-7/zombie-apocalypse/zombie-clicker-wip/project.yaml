version: 1
variables: { my variable: 0, Timer: 7, Score: 3, health: 0 }
monitors: ['Timer', 'Score']
stage:
  backdrops: [{ file: '../art/blank.svg', name: 'backdrop1' }]
  sounds: [{ file: '../art/pop.wav', name: 'pop' }]
sprites:
  Avery:
    costumes:
      [
        { file: '../art/kid.svg', name: 'a', centre: [40, 150] },
        { file: '../art/kid-fire.svg', name: 'b', centre: [40, 150] },
      ]
    sounds: [{ file: '../art/bang.wav', name: 'bang' }]
    size: 30
  Frank:
    costumes: [{ file: '../art/walker.svg', name: 'walker' }]
    sounds: [{ file: '../art/groan.wav', name: 'groan' }]
    rotation: 'left-right'
    visible: false
    size: 120
