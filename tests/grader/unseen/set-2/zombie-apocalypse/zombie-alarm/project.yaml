version: 1
variables:
  Treffer: 0
  Zeit: 0
monitors:
  - Treffer
  - Zeit
stage:
  backdrops:
    - { file: ../art/graves.svg, name: Friedhof }
  sounds:
    - { file: ../art/theme.wav, name: Musik }
sprites:
  Spieler:
    costumes:
      - { file: ../art/soldier.svg, name: steht }
      - { file: ../art/soldier-fire.svg, name: schiesst }
    sounds:
      - { file: ../art/bang.wav, name: Schuss }
      - { file: ../art/bite.wav, name: Biss }
      - { file: ../art/sad.wav, name: Ende }
      - { file: ../art/fanfare.wav, name: Sieg }
  Untoter:
    visible: false
    costumes:
      - ../art/zombie.svg
      - ../art/boom.svg
    sounds:
      - { file: ../art/groan.wav, name: Stöhnen }
  Kreuz:
    costumes:
      - ../art/sight.svg
