version: 1
variables:
  tapot: 0
  aika: 0
monitors:
  - tapot
  - aika
sprites:
  Pelaaja:
    costumes:
      - { file: ../art/soldier.svg, name: a }
      - { file: ../art/soldier-fire.svg, name: b }
    sounds:
      - { file: ../art/bang.wav, name: pam }
      - { file: ../art/bite.wav, name: purema }
      - { file: ../art/fanfare.wav, name: voitto }
      - { file: ../art/theme.wav, name: musa }
  Zombi:
    visible: false
    costumes:
      - ../art/zombie.svg
    sounds:
      - { file: ../art/groan.wav, name: kuolema }
  Tähtäin:
    x: 170
    y: 120
    costumes:
      - ../art/sight.svg
