version: 1
variables: { muertos: 0, tiempo: 25 }
monitors: [muertos, tiempo]
stage:
  backdrops: [{ file: ../art/city.svg, name: ciudad }]
  sounds: [{ file: ../art/pulse.wav, name: música }]
sprites:
  Jugador:
    size: 90
    costumes: [{ file: ../art/kid.svg, name: quieto }, { file: ../art/kid-fire.svg, name: disparo }]
    sounds:
      [
        { file: ../art/shot.wav, name: pum },
        { file: ../art/win.wav, name: victoria },
        { file: ../art/lose.wav, name: derrota },
      ]
  Zombi:
    rotation: "don't rotate"
    visible: false
    costumes: [{ file: ../art/walker.svg, name: derecha }, { file: ../art/walker-left.svg, name: izquierda }]
    sounds: [{ file: ../art/bite.wav, name: mordisco }]
  Bala:
    visible: false
    costumes: [../art/bullet.svg]
  Mira:
    size: 130
    costumes: [../art/cross.svg]
