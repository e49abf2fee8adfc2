version: 1
variables: { queijos: 0, segundos: 25, fase: 1, aviso: '', jogador: '' }
monitors:
  - queijos
  - segundos
  - fase
  - { variable: aviso, style: large, at: [190, 160], visible: false }
stage:
  backdrops: [../art/floor.svg]
sprites:
  Veneno: { visible: false, costumes: [../art/poison.svg] }
  Rato:
    costumes: [../art/mouse.svg]
    sounds:
      - { file: ../art/ouch.wav, name: guincho }
      - { file: ../art/sad.wav, name: triste }
      - { file: ../art/fanfare.wav, name: festa }
  Cobra: { visible: false, rotation: left-right, costumes: [../art/snake.svg] }
  Queijo:
    visible: false
    costumes: [../art/cheese.svg]
    sounds: [{ file: ../art/plop.wav, name: nham }]
