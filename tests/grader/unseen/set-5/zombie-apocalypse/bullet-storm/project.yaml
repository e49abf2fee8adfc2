variables: { Time: 20, Kills: 0 }
monitors: [Time, Kills]
stage:
  {
    backdrops: [../art/yard.svg, ../art/over.svg, ../art/won.svg],
    sounds: [../art/music.wav, ../art/lose.wav, ../art/win.wav],
  }
sprites:
  Soldier: { costumes: [../art/hero.svg, ../art/fire.svg], sounds: [../art/shot.wav] }
  Walker: { visible: false, rotation: don't rotate, costumes: [../art/zombie.svg], sounds: [../art/groan.wav] }
  Bullet: { visible: false, costumes: [{ circle: 10, colour: yellow }] }
  Scope: { costumes: [../art/aim.svg] }
