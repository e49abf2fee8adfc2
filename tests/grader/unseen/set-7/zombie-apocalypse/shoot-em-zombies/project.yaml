version: 1
variables: { TIME: 0, KILLS: 0, playing: 0 }
monitors: ['TIME', { variable: 'KILLS', at: [370, 5] }]
stage:
  backdrops:
    [
      { file: '../art/yard.svg', name: 'backdrop1' },
      { file: '../art/lost.svg', name: 'backdrop2' },
      { file: '../art/won.svg', name: 'backdrop3' },
    ]
  sounds:
    [
      { file: '../art/music.wav', name: 'music' },
      { file: '../art/win.wav', name: 'win' },
      { file: '../art/lose.wav', name: 'lose' },
    ]
  backdrop: 'backdrop2'
sprites:
  Button1:
    costumes: [{ file: '../art/go.svg', name: 'go' }]
    y: -90
  Soldier:
    costumes: [{ file: '../art/man.svg', name: 'man' }, { file: '../art/man-fire.svg', name: 'man-fire' }]
    sounds: [{ file: '../art/bang.wav', name: 'bang' }]
  Zombie1:
    costumes: [{ file: '../art/zom.svg', name: 'zom' }]
    sounds: [{ file: '../art/groan.wav', name: 'groan' }, { file: '../art/bite.wav', name: 'bite' }]
    visible: false
  Crosshair:
    costumes: [{ file: '../art/target.svg', name: 'target' }]
    visible: false
