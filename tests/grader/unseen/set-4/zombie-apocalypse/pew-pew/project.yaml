version: 1
variables: { time left: 20, dead zombies: 0 }
monitors: [time left, dead zombies]
stage: { backdrops: [../art/yard.svg, ../art/lost.svg, ../art/won.svg], sounds: [../art/music.wav, ../art/win.wav] }
sprites:
  me: { costumes: [../art/hero.svg, ../art/fire.svg], sounds: [../art/shot.wav] }
  bullet: { visible: false, costumes: [{ circle: 8, colour: yellow }] }
  zomb:
    {
      visible: false,
      rotation: "don't rotate",
      costumes: [../art/zombie.svg],
      sounds: [../art/splat.wav, ../art/lose.wav],
    }
  target: { costumes: [../art/cross.svg] }
