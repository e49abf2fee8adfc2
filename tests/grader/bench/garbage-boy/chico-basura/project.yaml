version: 1
variables: { modo: inicio, nivel: 1, ánimo: 10, vida: '', llevo: 0, hielo: 0, turbo: 0, px: -210, py: 0 }
lists:
  mochila: []
  cajas x: [-100, -100, 0, 40, 110]
  cajas y: [60, 20, -70, -70, 70]
monitors:
  - { variable: vida, at: [5, 4], visible: false }
  - { variable: nivel, at: [390, 4], visible: false }
stage:
  backdrops:
    - { file: ../art/chico-inicio.svg, name: inicio }
    - { file: ../art/chico-juego.svg, name: juego }
    - { file: ../art/chico-fin.svg, name: fin }
sprites:
  Objeto1: { x: -210, visible: false, costumes: [{ file: ../art/boy.svg, name: disfraz1 }], variables: { paso: 3 } }
  Objeto2: { visible: false, costumes: [{ name: disfraz1, box: [40, 40], colour: '#805800' }], variables: { n: 0 } }
  Objeto3: { x: 212, y: -10, visible: false, costumes: [{ file: ../art/can.svg, name: disfraz1 }] }
  Objeto4:
    visible: false
    costumes: [{ file: ../art/bottle.svg, name: agua }, { file: ../art/chocolate.svg, name: chocolate }]
    variables: { edad: 0 }
  Objeto5:
    visible: false
    costumes: [{ file: ../art/rat.svg, name: disfraz1 }, { file: ../art/rat-red.svg, name: disfraz2 }]
    variables: { jefe: 0, mi nivel: 0, vx: 0, vy: 0, rumbo: 0, pasos: 0 }
  Objeto6:
    visible: false
    costumes: [{ file: ../art/bottle.svg, name: agua }, { file: ../art/chocolate.svg, name: chocolate }]
    variables: { hueco: 0 }
  Objeto7: { x: 110, y: -100, costumes: [{ file: ../art/button-empezar.svg, name: disfraz1 }] }
