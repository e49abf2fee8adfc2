version: 1
variables:
  { state: run, hp: 100, confirmed: 0, frame: 0, pace: 4, held: 0, recoil: 0, dawn in: 30, banner: '', i: 0, beat: 0 }
lists: { zx: [], zy: [], alive: [], bassline: [45, 45, 48, 45, 51, 50, 48, 44] }
monitors:
  [
    dawn in,
    confirmed,
    { variable: hp, style: bar, max: 100, at: [340, 8] },
    { variable: banner, style: large, visible: false, at: [90, 160] },
  ]
stage:
  backdrops: [../art/wasteland.svg]
  sounds: [../art/shot.wav, ../art/win.wav, ../art/lose.wav]
sprites:
  Avatar:
    variables: { ax: 0, ay: 0, facing: 2 }
    costumes:
      [
        ../art/hunter-up.svg,
        ../art/hunter-right.svg,
        ../art/hunter-down.svg,
        ../art/hunter-left.svg,
        ../art/hunter-fire.svg,
      ]
  Horde:
    visible: false
    variables: { slot: 0, fuse: 0, stride: 1, cooldown: 0 }
    costumes: [../art/crawler.svg, ../art/brute.svg, ../art/blast.svg]
    sounds: [../art/bite.wav, ../art/splat.wav]
  Supply:
    size: 120
    costumes: [../art/medkit.svg, ../art/boots.svg]
  Reticle:
    costumes: [../art/cross.svg]
