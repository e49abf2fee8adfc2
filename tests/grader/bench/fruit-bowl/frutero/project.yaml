version: 1
variables: { puntos: 10 }
monitors: [puntos]
stage:
  backdrops: [../art/kitchen.svg]
  sounds: [{ file: ../art/buzz.wav, name: error }]
sprites:
  Cartel:
    visible: false
    costumes: [../art/fin.svg]
    sounds: [{ file: ../art/dirge.wav, name: derrota }]
  Cuenco:
    y: -135
    size: 90
    costumes: [../art/bowl.svg]
  Fruta:
    visible: false
    costumes:
      - { file: ../art/orange.svg, name: naranja }
      - { file: ../art/pear.svg, name: pera }
      - { file: ../art/apple.svg, name: manzana }
    sounds: [{ file: ../art/chime.wav, name: bien }]
  Boton:
    y: 30
    costumes: [../art/jugar.svg]
