version: 1
variables:
  {
    estado: portada,
    puntos: 0,
    quedan: 0,
    duración: 15,
    nivel: 3,
    girar: 0,
    tono: rojo,
    abierto: 0,
    libre: 1,
    salta: 0,
  }
lists: { formas: [cubo, esfera, cápsula] }
stage:
  backdrops:
    - { file: ../art/atrapa-portada.svg, name: portada }
    - { name: juego, box: [480, 360], colour: '#fffbe8' }
    - { file: ../art/atrapa-final.svg, name: final }
sprites:
  Figura:
    visible: false
    size: 120
    variables: { valor: 0, vida: 0 }
    costumes:
      - { file: ../art/cube-red.svg, name: cubo rojo }
      - { file: ../art/cube-green.svg, name: cubo verde }
      - { file: ../art/cube-blue.svg, name: cubo azul }
      - { file: ../art/sphere-red.svg, name: esfera rojo }
      - { file: ../art/sphere-green.svg, name: esfera verde }
      - { file: ../art/sphere-blue.svg, name: esfera azul }
      - { file: ../art/capsule-red.svg, name: cápsula rojo }
      - { file: ../art/capsule-green.svg, name: cápsula verde }
      - { file: ../art/capsule-blue.svg, name: cápsula azul }
  Tiempo: { x: -130, y: 70, costumes: [{ name: botón, box: [150, 34], colour: '#8040c0', words: Duración }] }
  Barra:
    x: 110
    y: 70
    costumes: [../art/barra-1.svg, ../art/barra-2.svg, ../art/barra-3.svg, ../art/barra-4.svg, ../art/barra-5.svg]
  Casilla: { x: -130, y: 10, costumes: [../art/casilla-no.svg, ../art/casilla-si.svg] }
  Desplegable:
    x: 140
    y: 10
    costumes:
      - { name: rojo, box: [130, 28], colour: '#a03030', words: 'Color: rojo' }
      - { name: verde, box: [130, 28], colour: '#207020', words: 'Color: verde' }
      - { name: azul, box: [130, 28], colour: '#3030a0', words: 'Color: azul' }
  Rojo: { x: 140, y: -20, visible: false, costumes: [{ name: opción, box: [100, 26], colour: '#e02020', words: rojo }] }
  Verde:
    { x: 140, y: -48, visible: false, costumes: [{ name: opción, box: [100, 26], colour: '#20a020', words: verde }] }
  Azul: { x: 140, y: -76, visible: false, costumes: [{ name: opción, box: [100, 26], colour: '#2020e0', words: azul }] }
  Jugar: { x: -20, y: -80, costumes: [{ name: botón, box: [120, 46], colour: '#e07000', words: Jugar }] }
  Repetir:
    { y: -10, visible: false, costumes: [{ name: botón, box: [190, 40], colour: '#e07000', words: Jugar otra vez }] }
  Marcador: { x: -215, y: -160, costumes: [{ name: disfraz1, circle: 24, colour: gold }] }
  Reloj: { x: 215, y: -160, costumes: [{ name: disfraz1, circle: 24, colour: grey }] }
  Rana: { y: -158, costumes: [../art/frog.svg] }
