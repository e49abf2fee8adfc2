version: 1
variables: { hp: 900, depth: 1, status: '', run: 0, left: 0, thaw: 0, rush: 0, t: 0 }
lists: { bag: [] }
monitors: [{ variable: status, style: large, at: [5, 5] }]
stage: { backdrops: [../art/title.svg, ../art/screen.svg, ../art/over.svg] }
sprites:
  entity:
    rotation: don't rotate
    visible: false
    variables: { kind: none }
    costumes:
      [
        ../art/rat.svg,
        ../art/ben.svg,
        ../art/bottle.svg,
        ../art/choc.svg,
        ../art/can.svg,
        { name: block, box: [60, 80], colour: '#227744' },
      ]
  user: { costumes: [../art/boy.svg], variables: { dx: 0, dy: 0 } }
  tray: { visible: false, variables: { slot: 0 }, costumes: [../art/bottle.svg, ../art/choc.svg] }
  boot: { y: -90, costumes: [../art/start.svg] }
