version: 1
variables: { vida: 100, nivel: 1, quieto: 0, paso: 4 }
monitors: [vida, nivel]
stage: { backdrops: [../art/intro.svg, ../art/street.svg, ../art/over.svg] }
sprites:
  Start: { y: -80, costumes: [../art/start.svg] }
  Chico: { costumes: [../art/boy.svg] }
  Rata: { costumes: [../art/rat.svg], variables: { copia: 0 } }
  Jefe: { costumes: [../art/ben.svg] }
  Agua: { costumes: [../art/bottle.svg], sounds: [../art/blip.wav] }
  Dulce: { costumes: [../art/choc.svg], sounds: [../art/blip.wav] }
  Casa: { x: 210, y: 120, costumes: [../art/can.svg] }
  Muro: { x: -130, y: -70, costumes: [{ box: [24, 90], colour: gray }] }
