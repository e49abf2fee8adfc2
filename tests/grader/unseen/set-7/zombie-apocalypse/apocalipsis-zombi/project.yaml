version: 1
variables: { mi variable: 0, tiempo: 11, muertos: 6, jugando: 0, rapidez: 1.6 }
monitors: [{ variable: 'tiempo', style: 'large' }, 'muertos']
stage:
  backdrops: [{ file: '../art/city.svg', name: 'fondo1' }]
  sounds: [{ file: '../art/music.wav', name: 'music' }]
sprites:
  Objeto1:
    costumes:
      [
        { file: '../art/man.svg', name: 'disfraz1', centre: [16, 18] },
        { file: '../art/man-fire.svg', name: 'disfraz2', centre: [16, 18] },
      ]
    sounds: [{ file: '../art/bang.wav', name: 'bang' }]
    x: -120
    y: 40
  bala:
    costumes: [{ file: '../art/shot.svg', name: 'shot' }]
    visible: false
  zombi:
    costumes: [{ file: '../art/walker.svg', name: 'walker' }, { file: '../art/walker2.svg', name: 'walker2' }]
    sounds: [{ file: '../art/groan.wav', name: 'groan' }, { file: '../art/bite.wav', name: 'bite' }]
    visible: false
    rotation: 'left-right'
  mira:
    costumes: [{ file: '../art/plus.svg', name: 'plus' }]
  Objeto2:
    costumes:
      [
        { file: '../art/n3.svg', name: 'n3' },
        { file: '../art/n2.svg', name: 'n2' },
        { file: '../art/n1.svg', name: 'n1' },
        { file: '../art/fin.svg', name: 'fin' },
        { file: '../art/gana.svg', name: 'gana' },
      ]
    sounds:
      [
        { file: '../art/pop.wav', name: 'pop' },
        { file: '../art/lose.wav', name: 'lose' },
        { file: '../art/win.wav', name: 'win' },
      ]
    costume: 'fin'
  Objeto3:
    costumes: [{ file: '../art/kit.svg', name: 'kit' }]
    visible: false
