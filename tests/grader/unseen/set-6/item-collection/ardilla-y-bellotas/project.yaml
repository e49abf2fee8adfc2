version: 1
variables: { bellotas: 2, quedan: 3, tiempo: 9 }
monitors:
  - bellotas
  - tiempo
stage:
  backdrops: [../art/portada.svg, ../art/bosque.svg, ../art/ganaste.svg, ../art/perdiste.svg]
  sounds:
    [
      { file: ../art/yay.wav, name: victoria },
      { file: ../art/thud.wav, name: golpe },
      { file: ../art/sad.wav, name: derrota },
    ]
sprites:
  Ardilla:
    costumes:
      [
        { file: ../art/ardilla-d.svg, name: derecha },
        { file: ../art/ardilla-i.svg, name: izquierda },
        { file: ../art/ardilla-ar.svg, name: arriba },
        { file: ../art/ardilla-ab.svg, name: abajo },
      ]
  Bellota:
    costumes: [../art/bellota.svg]
  Cactus:
    costumes: [../art/cactus.svg]
  Avispa:
    rotation: left-right
    costumes: [../art/avispa.svg]
  Botón:
    y: -30
    costumes: [../art/jugar.svg]
    sounds: [{ file: ../art/ding.wav, name: ñam }]
