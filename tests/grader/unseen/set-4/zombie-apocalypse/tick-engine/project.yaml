version: 1
variables: { frames: 0, T: 20, K: 0, px: 0, py: 0, held: 0, dead: 0 }
monitors: [T, K]
stage: { backdrops: [../art/yard.svg] }
sprites:
  Engine: { visible: false, sounds: [../art/music.wav] }
  P: { costumes: [../art/hero.svg, ../art/fire.svg], sounds: [../art/shot.wav, ../art/win.wav, ../art/lose.wav] }
  E:
    {
      visible: false,
      rotation: "don't rotate",
      variables: { live: 0 },
      costumes: [../art/zombie.svg, ../art/zombie-left.svg],
    }
  C: { costumes: [../art/cross.svg] }
