variables: { rescue: 20, body count: 0 }
monitors: [rescue, body count]
stage: { backdrops: [../art/yard.svg], sounds: [../art/music.wav] }
sprites:
  Runner: { costumes: [../art/hero.svg, ../art/fire.svg], sounds: [../art/shot.wav] }
  Biter: { visible: false, costumes: [../art/zombie.svg], sounds: [../art/groan.wav] }
  Reticle: { costumes: [../art/aim.svg] }
  Radio:
    {
      x: -120,
      y: -150,
      costumes: [{ box: [110, 34], colour: orange, words: Click to play }],
      sounds: [../art/lose.wav, ../art/win.wav],
    }
