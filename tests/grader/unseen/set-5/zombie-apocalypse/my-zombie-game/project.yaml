variables: { timer1: 30, score: 0 }
monitors: [timer1, score]
stage: { backdrops: [../art/yard.svg], sounds: [../art/music.wav] }
sprites:
  Sprite3: { costumes: [../art/aim.svg] }
  Sprite1: { costumes: [../art/hero.svg, ../art/fire.svg], sounds: [../art/shot.wav, ../art/lose.wav, ../art/win.wav] }
  Sprite2: { visible: false, costumes: [../art/zombie.svg], sounds: [../art/groan.wav] }
