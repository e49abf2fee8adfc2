version: 1
variables: { baterias: 0, tempo: 20, vidas: 3, fase: 1, faltam: 5 }
monitors: [baterias, tempo, fase]
stage:
  backdrops:
    - { file: ../art/floor.svg, name: fábrica }
  sounds:
    - { file: ../art/sad.wav, name: derrota }
    - { file: ../art/fanfare.wav, name: vitória }
sprites:
  Robô:
    costumes: [../art/robot.svg]
    sounds:
      - { file: ../art/crash.wav, name: batida }
  Bateria:
    visible: false
    variables: { sou_clone: 0 }
    costumes: [../art/battery.svg]
    sounds:
      - { file: ../art/ding.wav, name: pegar }
  Fogo:
    visible: false
    variables: { sou_clone: 0 }
    costumes: [../art/fire.svg]
  Serra:
    visible: false
    variables: { sou_clone: 0 }
    costumes: [../art/blade.svg]
  Corações:
    x: 190
    y: 160
    costumes: [../art/hearts-1.svg, ../art/hearts-2.svg, ../art/hearts-3.svg]
  Aviso:
    visible: false
    costumes: [../art/game-over.svg, ../art/venceu.svg]
