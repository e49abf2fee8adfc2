variables: { left: 25, down: 0, state: play, dx: 0, dy: 0, flash: 0, held: 0, fired: 0, frame: 0 }
monitors: [left, down]
stage: { backdrops: [../art/yard.svg], sounds: [../art/music.wav, ../art/groan.wav] }
sprites:
  Me: { costumes: [../art/hero.svg, ../art/fire.svg], sounds: [../art/shot.wav] }
  Horde: { visible: false, variables: { alive: 0 }, costumes: [../art/zombie.svg] }
  Sight: { costumes: [../art/aim.svg] }
  Card: { visible: false, costumes: [../art/over.svg, ../art/won.svg], sounds: [../art/lose.wav, ../art/win.wav] }
