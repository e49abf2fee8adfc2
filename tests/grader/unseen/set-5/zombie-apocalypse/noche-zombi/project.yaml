variables: { tiempo: 20, bajas: 0, vidas: 3 }
monitors: [tiempo, bajas, vidas]
stage:
  {
    backdrops: [../art/yard.svg, ../art/over.svg, ../art/won.svg],
    sounds: [../art/music.wav, ../art/lose.wav, ../art/win.wav],
  }
sprites:
  Chica: { costumes: [../art/hero.svg, ../art/fire.svg], sounds: [../art/shot.wav] }
  Zombi: { visible: false, costumes: [../art/zombie.svg], sounds: [../art/groan.wav, ../art/lose.wav] }
  Mira: { costumes: [../art/aim.svg] }
