version: 1
variables: { clock: 20, hits: 0, pace: 1, bitten: 0 }
lists: { gate x: [-220, 220, 220, -220], gate y: [150, 150, -150, -150] }
monitors: [clock, hits]
stage: { backdrops: [../art/yard.svg], sounds: [../art/music.wav] }
sprites:
  Soldier: { costumes: [../art/hero.svg, ../art/fire.svg], sounds: [../art/shot.wav] }
  Walker: { visible: false, variables: { gate: 0 }, costumes: [../art/zombie.svg], sounds: [../art/splat.wav] }
  Grenade: { visible: false, costumes: [{ name: ball, circle: 8, colour: grey }, ../art/boom.svg] }
  Marker: { costumes: [../art/ring.svg] }
  Radio: { x: 150, y: -160, costumes: [{ box: [30, 18], colour: grey }], sounds: [../art/lose.wav, ../art/win.wav] }
