version: 1
variables: { salud: 30, nivel: 1, agua: 0, dulce: 0, pausa: 0, paso: 3, rapidez: 3 }
monitors: [{ variable: salud, style: bar, max: 30 }, nivel, agua, dulce]
stage: { backdrops: [../art/titulo.svg, ../art/screen.svg, ../art/over.svg], sounds: [../art/tune.wav] }
sprites:
  Muro: { y: 20, costumes: [{ box: [150, 20], colour: white }] }
  Cubo: { x: 200, y: 130, costumes: [../art/can.svg] }
  Botella: { costumes: [../art/bottle.svg], sounds: [../art/blip.wav] }
  Chocolate: { costumes: [../art/choc.svg], sounds: [../art/blip.wav] }
  Rata: { rotation: don't rotate, costumes: [../art/rat.svg] }
  Jefe: { rotation: don't rotate, costumes: [../art/ben.svg] }
  Chico: { costumes: [../art/boy.svg], variables: { ax: 0, ay: 0 } }
  UsarAgua: { x: 180, y: -160, costumes: [../art/bottle.svg] }
  UsarDulce: { x: 215, y: -160, costumes: [../art/choc.svg] }
  Jugar: { y: -60, costumes: [../art/start.svg] }
