version: 1
variables: { mode: title, dawn in: 20, blood: 3, put to rest: 0, news: '', began: 0 }
monitors:
  [
    dawn in,
    put to rest,
    { variable: blood, style: bar, max: 3, at: [340, 10] },
    { variable: news, style: label, at: [90, 150], visible: false },
  ]
stage: { backdrops: [../art/title.svg, ../art/yard.svg], sounds: [../art/music.wav, ../art/win.wav, ../art/lose.wav] }
sprites:
  Keeper:
    {
      visible: false,
      variables: { dx: 0, dy: 0 },
      costumes: [../art/hero.svg, ../art/fire.svg],
      sounds: [../art/shot.wav],
    }
  Risen: { visible: false, costumes: [../art/zombie.svg], sounds: [../art/splat.wav, ../art/bite.wav] }
  Sight: { costumes: [../art/cross.svg] }
