version: 1
variables:
  { segundos: 20, velocidad: 3, girar: 0, color elegido: Rojo, puntos: 0, tiempo: 0, puntuación final: 0, dado: 1 }
monitors:
  - { variable: segundos, style: text-field, at: [140, 75] }
  - { variable: velocidad, style: steps, steps: [Muy lento, Lento, Normal, Rápido, Muy rápido], at: [140, 120] }
  - { variable: girar, style: checkbox, at: [140, 175] }
  - { variable: color elegido, style: dropdown, options: [Rojo, Verde, Azul, Rosa], at: [140, 210] }
  - { variable: puntos, at: [5, 5], visible: false }
  - { variable: tiempo, at: [370, 5], visible: false }
  - { variable: puntuación final, at: [165, 150], visible: false }
stage:
  backdrops: [../art/desierto.svg]
sprites:
  Cubo:
    visible: false
    size: 85
    costumes: [{ file: ../art/cube.svg, name: cubo }]
  Esfera:
    visible: false
    size: 85
    costumes: [{ file: ../art/sphere.svg, name: esfera }]
  Cápsula:
    visible: false
    size: 85
    costumes: [{ file: ../art/capsule.svg, name: cápsula }]
  Portada:
    costumes: [../art/portada.svg, ../art/final.svg]
  Empezar:
    y: -125
    costumes: [../art/empezar.svg]
  Otra vez:
    y: -70
    visible: false
    costumes: [../art/otra-vez.svg]
  Conejo:
    x: 215
    y: -150
    costumes: [../art/bunny.svg]
