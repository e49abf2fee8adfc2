version: 1
variables:
  { pid: 0, STATUS: '', MOOD: '', DEPTH: 0, t: 0, thaw at: 0, crash at: 0, joy: 1200, todo: 0, exit: 0, solid: 0, n: 0 }
lists: { bag: [], map: [-90, 20, -90, 56, -54, 56, 70, -50, 106, -50, 70, 80] }
monitors: [{ variable: MOOD, at: [6, 6] }, { variable: STATUS, at: [230, 6] }]
stage:
  backdrops: [../art/help-amber.svg, ../art/console-amber.svg]
  sounds: [../art/march.wav, ../art/squeak.wav]
sprites:
  tty:
    size: 82
    costumes: [../art/crate.svg]
  home:
    x: -205
    y: 105
    costumes: [../art/can.svg]
  user:
    variables: { stride: 3, bumped: 0 }
    costumes: [../art/at-sign.svg]
    sounds: [../art/level-up.wav]
  proc:
    rotation: left-right
    variables: { kind: init, ttl: 0, bumped: 0 }
    costumes: [../art/rat.svg, ../art/big-ben.svg, ../art/bottle.svg, ../art/chocolate.svg]
  cell:
    variables: { index: 0 }
    costumes: [../art/bottle.svg, ../art/chocolate.svg]
    sounds: [../art/power.wav, ../art/blip.wav]
  prompt:
    x: -140
    y: -100
    costumes: [../art/run.svg]
