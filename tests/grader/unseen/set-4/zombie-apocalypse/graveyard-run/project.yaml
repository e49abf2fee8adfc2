version: 1
variables: { my variable: 0, Timer: 30, score: 0 }
monitors: [Timer, score]
stage: { backdrops: [../art/yard.svg], sounds: [../art/music.wav] }
sprites:
  Sprite1: { costumes: [../art/hero.svg, ../art/fire.svg], sounds: [../art/shot.wav, ../art/win.wav, ../art/lose.wav] }
  Sprite2: { visible: false, size: 130, costumes: [../art/zombie.svg], sounds: [../art/splat.wav] }
  Sprite3: { costumes: [../art/cross.svg] }
