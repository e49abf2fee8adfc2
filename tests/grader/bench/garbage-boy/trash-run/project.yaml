version: 1
variables: { health: 100, level: 1, litter left: 0, bottles: 0, bars: 0, speed: 4, frozen: 0 }
monitors:
  - { variable: health, style: bar, max: 100, colour: '#40ff70', at: [6, 4], visible: false }
  - { variable: level, at: [390, 4], visible: false }
  - { variable: bottles, style: large, at: [165, 332], visible: false }
  - { variable: bars, style: large, at: [275, 332], visible: false }
stage:
  backdrops:
    - { file: ../art/trash-title.svg, name: title }
    - { file: ../art/trash-street.svg, name: street }
    - { file: ../art/trash-over.svg, name: over }
  sounds: [../art/tune.wav, ../art/crash.wav]
sprites:
  Fences: { visible: false, costumes: [../art/fences.svg] }
  Home: { x: 210, y: 110, visible: false, costumes: [../art/can.svg], sounds: [../art/fanfare.wav] }
  Litter: { visible: false, costumes: [../art/bottle.svg, ../art/chocolate.svg], sounds: [../art/blip.wav] }
  Rat: { visible: false, rotation: don't rotate, costumes: [../art/rat.svg], variables: { lane: 0 } }
  Big Ben: { visible: false, size: 170, rotation: don't rotate, costumes: [../art/rat-red.svg] }
  Garbage Boy: { x: -215, y: -120, visible: false, costumes: [../art/boy.svg], variables: { dx: 0, dy: 0 } }
  Bottle Slot: { x: -92, y: -164, visible: false, costumes: [../art/bottle.svg] }
  Bar Slot: { x: 15, y: -164, visible: false, costumes: [../art/chocolate.svg] }
  Start: { y: -90, costumes: [../art/button-start.svg] }
