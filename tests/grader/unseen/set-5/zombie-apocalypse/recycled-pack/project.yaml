variables: { clock: 20, hits: 0, on: 0, news: '' }
monitors: [clock, hits, { variable: news, style: large, at: [90, 150], visible: false }]
stage: { backdrops: [../art/yard.svg], sounds: [../art/music.wav, ../art/lose.wav, ../art/win.wav] }
sprites:
  Kid: { costumes: [../art/hero.svg, ../art/fire.svg], sounds: [../art/shot.wav] }
  Pack: { visible: false, costumes: [../art/zombie.svg] }
  Ring: { costumes: [../art/aim.svg] }
