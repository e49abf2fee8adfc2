version: 1
variables: { lives: 2, KILLS: 0, seconds: 20 }
monitors: [seconds, KILLS, lives]
stage:
  backdrops: [../art/graveyard.svg]
  sounds: [{ file: ../art/pulse.wav, name: spooky }]
sprites:
  me:
    size: 80
    costumes: [{ file: ../art/soldier.svg, name: a }, { file: ../art/soldier-fire.svg, name: b }]
    sounds: [{ file: ../art/shot.wav, name: gun }, { file: ../art/bite.wav, name: ouch }]
  zomb:
    rotation: left-right
    size: 80
    costumes: [../art/walker.svg]
    sounds: [{ file: ../art/splat.wav, name: squish }]
  boom:
    costumes: [../art/blast.svg]
  aim:
    size: 80
    costumes: [../art/cross.svg]
  words:
    costumes: [../art/red-game-over.svg, ../art/you-survived.svg]
    sounds: [{ file: ../art/win.wav, name: yay }, { file: ../art/lose.wav, name: sad }]
