version: 1
variables:
  bajas: 0
  tiempo: 0
monitors:
  - bajas
  - tiempo
stage:
  backdrops:
    - { file: ../art/ruins.svg, name: ruinas }
    - { file: ../art/over.svg, name: fin }
    - { file: ../art/survived.svg, name: gana }
  sounds:
    - { file: ../art/theme.wav, name: musica }
    - { file: ../art/sad.wav, name: pierde }
    - { file: ../art/fanfare.wav, name: gana }
sprites:
  Jugador:
    costumes:
      - { file: ../art/soldier.svg, name: normal }
      - { file: ../art/soldier-fire.svg, name: dispara }
    sounds:
      - { file: ../art/bang.wav, name: tiro }
  Zombi:
    visible: false
    costumes:
      - ../art/zombie.svg
    sounds:
      - { file: ../art/bite.wav, name: mordisco }
      - { file: ../art/groan.wav, name: muere }
  Mira:
    costumes:
      - ../art/sight.svg
