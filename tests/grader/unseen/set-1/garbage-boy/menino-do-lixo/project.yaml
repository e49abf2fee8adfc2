version: 1
variables: { alegria: 0, fase: 0, pegou: 0, parado: 0, passo: 0, garrafa: 0, doce: 0 }
monitors: []
stage:
  sounds:
    - { file: ../art/loop.wav, name: loop }
  backdrops:
    - { file: ../art/pt-title.svg, name: menu }
    - { file: ../art/pt-play.svg, name: jogo }
    - { file: ../art/pt-over.svg, name: fim }
sprites:
  Muro:
    x: -70
    y: -20
    costumes:
      - { file: ../art/fence.svg, name: fence }
  Caixa:
    x: 90
    y: 10
    costumes:
      - { file: ../art/crate.svg, name: crate }
  Lixeira:
    x: 208
    y: -100
    costumes:
      - { file: ../art/can.svg, name: can }
  Garrafa:
    x: -140
    y: 70
    costumes:
      - { file: ../art/bottle.svg, name: bottle }
    sounds:
      - { file: ../art/blip.wav, name: blip }
  Doce:
    x: 20
    y: -90
    costumes:
      - { file: ../art/chocolate.svg, name: chocolate }
    sounds:
      - { file: ../art/blip.wav, name: blip }
  Menino:
    costumes:
      - { file: ../art/boy.svg, name: boy }
  Rato:
    variables: { vx: 0, vy: 0 }
    costumes:
      - { file: ../art/rat-round.svg, name: rat-round }
  Ratão:
    costumes:
      - { file: ../art/ben.svg, name: ben }
  Barra:
    x: -80
    y: 163
    costumes:
      - { file: ../art/meter.svg, name: meter }
  Bolsa garrafa:
    variables: { eu: 0 }
    costumes:
      - { file: ../art/bottle.svg, name: bottle }
  Bolsa doce:
    variables: { eu: 0 }
    costumes:
      - { file: ../art/chocolate.svg, name: chocolate }
  Botão:
    x: -110
    y: -90
    costumes:
      - { file: ../art/pt-start.svg, name: pt-start }
