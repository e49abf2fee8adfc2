variables: { time: 20, kills: 0 }
monitors: [time, kills]
stage:
  {
    backdrops: [../art/yard.svg, ../art/over.svg, ../art/won.svg],
    sounds: [../art/music.wav, ../art/lose.wav, ../art/win.wav],
  }
sprites:
  Player: { costumes: [../art/hero.svg, ../art/fire.svg], sounds: [../art/shot.wav] }
  Zombie: { visible: false, costumes: [../art/zombie.svg, ../art/boom.svg], sounds: [../art/groan.wav] }
  Aim: { costumes: [../art/aim.svg] }
