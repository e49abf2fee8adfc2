version: 1
variables: { vida: 50, fase: 1, parado: 0, passo: 3, velocidade dos ratos: 2, garrafas: 0, chocolates: 0, pegou: 0 }
monitors: [vida, fase, { variable: garrafas, at: [360, 300] }, { variable: chocolates, at: [360, 328] }]
stage:
  backdrops: [../art/beco.svg]
  sounds: [{ file: ../art/march.wav, name: música }]
sprites:
  Lixeira:
    x: 200
    y: 120
    costumes: [../art/can.svg]
  Garoto:
    costumes: [../art/boy.svg]
    sounds: [{ file: ../art/squeak.wav, name: ai }]
  Lixo:
    costumes: [{ file: ../art/bottle.svg, name: garrafa }, ../art/chocolate.svg]
    sounds: [{ file: ../art/blip.wav, name: plim }]
  Rato:
    rotation: "don't rotate"
    costumes: [../art/rat.svg]
  Ratão:
    rotation: "don't rotate"
    costumes: [../art/big-ben.svg]
  Garrafa:
    x: 20
    y: -158
    costumes: [../art/bottle.svg]
  Chocolate:
    x: 70
    y: -158
    costumes: [../art/chocolate.svg]
  Ajuda:
    x: 25
    costumes: [../art/ajuda.svg]
  Botão:
    x: 25
    y: -85
    costumes: [../art/jogar.svg]
