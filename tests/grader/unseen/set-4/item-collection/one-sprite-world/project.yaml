version: 1
variables: { found: 0, clock: 25, shield: 3, status: '', over: 0, safe until: 0 }
lists: { plan: [gem, gem, gem, gem, gem, thorn, thorn, thorn, thorn, thorn, wasp, wasp, wasp, wasp, wasp], taken: [] }
monitors:
  - found
  - clock
  - { variable: shield, style: bar, max: 3 }
  - { variable: status, style: large, at: [200, 160], visible: false }
stage: { backdrops: [../art/field.svg], sounds: [../art/ding.wav, ../art/thud.wav, ../art/sad.wav, ../art/fanfare.wav] }
sprites:
  Rover: { costumes: [../art/mouse.svg] }
  World: { visible: false, variables: { n: 0, cell: 0 }, costumes: [../art/gem.svg, ../art/thorn.svg, ../art/wasp.svg] }
