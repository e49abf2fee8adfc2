version: 1
variables:
  sayi: 0
  sure: 0
monitors:
  - sayi
  - sure
stage:
  backdrops:
    - { file: ../art/space.svg, name: uzay }
sprites:
  Gemi:
    x: -200
    costumes:
      - ../art/ship.svg
    sounds:
      - { file: ../art/crash.wav, name: carpma }
      - { file: ../art/fanfare.wav, name: zafer }
      - { file: ../art/sad.wav, name: kayip }
  Altin:
    visible: false
    costumes:
      - ../art/coin.svg
    sounds:
      - { file: ../art/ding.wav, name: al }
  Mayin:
    visible: false
    costumes:
      - ../art/bomb.svg
  Yarasa:
    visible: false
    costumes:
      - ../art/bat.svg
