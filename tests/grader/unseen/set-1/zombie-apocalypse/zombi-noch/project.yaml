version: 1
variables: { время: 20, убито: 0 }
monitors: [время, убито]
stage:
  backdrops:
    - { file: ../art/forest.svg, name: лес }
    - { file: ../art/konets.svg, name: конец }
    - { file: ../art/pobeda.svg, name: победа }
  sounds:
    - { file: ../art/dirge.wav, name: музыка }
    - { file: ../art/fanfare.wav, name: ура }
    - { file: ../art/sad.wav, name: проигрыш }
sprites:
  Герой:
    costumes:
      - { file: ../art/soldier.svg, name: стоит }
      - { file: ../art/soldier-fire.svg, name: стреляет }
    sounds:
      - { file: ../art/pew.wav, name: выстрел }
      - { file: ../art/bite.wav, name: ай }
  Зомби:
    visible: false
    variables: { жизни: 1 }
    costumes: [../art/zombie-top.svg]
    sounds:
      - { file: ../art/groan.wav, name: хрип }
  Прицел:
    x: 120
    y: 80
    costumes: [../art/cross.svg]
