version: 1
variables: { time: 20, kills: 0 }
monitors: [time, kills]
stage:
  {
    backdrops: [../art/yard.svg, ../art/lost.svg, ../art/won.svg],
    sounds: [../art/music.wav, ../art/win.wav, ../art/lose.wav],
  }
sprites:
  Player: { costumes: [../art/hero.svg, ../art/fire.svg], sounds: [../art/shot.wav] }
  Zombie:
    { visible: false, costumes: [../art/zombie.svg, ../art/boom.svg], sounds: [../art/splat.wav, ../art/bite.wav] }
  Aim: { costumes: [../art/ring.svg] }
