version: 1
variables: { mood: 100, level: 1, i: 0, thaw: 0, rush: 0, found: 0, nx: 0, ny: 0, tick: 0 }
lists: { rx: [], ry: [], rd: [], bag: [] }
monitors: [{ variable: mood, style: bar, caption: Health, at: [5, 5] }, { variable: level, at: [5, 45] }]
stage: { backdrops: [../art/intro.svg, ../art/street.svg, ../art/over.svg], sounds: [../art/tune.wav] }
sprites:
  Start: { y: -80, costumes: [../art/start.svg] }
  Boy: { costumes: [../art/boy.svg] }
  Swarm: { costumes: [../art/rat.svg, ../art/ben.svg], rotation: don't rotate }
  Thing: { costumes: [../art/bottle.svg, ../art/choc.svg], sounds: [../art/blip.wav], variables: { held: 0 } }
  Home: { x: 205, y: 110, costumes: [../art/can.svg], visible: false }
  Block: { costumes: [{ box: [60, 60], colour: green }], visible: false }
