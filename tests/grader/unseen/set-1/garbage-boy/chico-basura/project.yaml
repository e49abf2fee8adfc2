version: 1
variables: { vida: 0, nivel: 0, hielo: 0, paso: 0, botellas: 0, chocolates: 0, recogido: 0 }
monitors:
  - variable: nivel
    at: [120, 4]
    visible: false
stage:
  sounds:
    - { file: ../art/loop.wav, name: loop }
    - { file: ../art/lose.wav, name: lose }
  backdrops:
    - { file: ../art/es-title.svg, name: inicio }
    - { file: ../art/es-play.svg, name: juego }
    - { file: ../art/es-over.svg, name: fin }
sprites:
  Cubo:
    x: 205
    y: -140
    costumes:
      - { file: ../art/bin.svg, name: bin }
  Botella:
    costumes:
      - { file: ../art/bottle.svg, name: bottle }
    sounds:
      - { file: ../art/blip.wav, name: blip }
  Chocolate:
    costumes:
      - { file: ../art/chocolate.svg, name: chocolate }
    sounds:
      - { file: ../art/blip.wav, name: blip }
  Chico:
    costumes:
      - { file: ../art/bag.svg, name: bag }
  Rata:
    rotation: don't rotate
    costumes:
      - { file: ../art/rat-round.svg, name: rat-round }
  Rata2:
    rotation: don't rotate
    costumes:
      - { file: ../art/rat-round.svg, name: rat-round }
  Rata3:
    rotation: don't rotate
    costumes:
      - { file: ../art/rat-round.svg, name: rat-round }
  Rata4:
    rotation: don't rotate
    costumes:
      - { file: ../art/rat-round.svg, name: rat-round }
  Benito:
    rotation: don't rotate
    costumes:
      - { file: ../art/ben.svg, name: ben }
  usar botella:
    x: 130
    y: 158
    costumes:
      - { file: ../art/bottle.svg, name: bottle }
  usar chocolate:
    x: 180
    y: 158
    costumes:
      - { file: ../art/chocolate.svg, name: chocolate }
  Corazones:
    x: -180
    y: 162
    costumes:
      - { file: ../art/hearts-0.svg, name: v0 }
      - { file: ../art/hearts-1.svg, name: v1 }
      - { file: ../art/hearts-2.svg, name: v2 }
      - { file: ../art/hearts-3.svg, name: v3 }
      - { file: ../art/hearts-4.svg, name: v4 }
      - { file: ../art/hearts-5.svg, name: v5 }
  Jugar:
    x: 120
    y: -110
    costumes:
      - { file: ../art/es-start.svg, name: es-start }
