variables: { seconds: 15, slain: 0 }
lists: { gx: [-215, 215, 215, -215], gy: [155, 155, -155, -155] }
monitors: [seconds, slain]
stage:
  {
    backdrops: [../art/yard.svg, ../art/over.svg, ../art/won.svg],
    sounds: [../art/music.wav, ../art/lose.wav, ../art/win.wav],
  }
sprites:
  Knight: { costumes: [../art/hero.svg, ../art/fire.svg] }
  Ghoul: { visible: false, variables: { gate: 0 }, costumes: [../art/zombie.svg], sounds: [../art/groan.wav] }
  Wand: { costumes: [../art/aim.svg], sounds: [../art/shot.wav] }
