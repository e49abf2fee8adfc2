version: 1
variables:
  wynik: 10
  nr: 0
monitors:
  - wynik
stage:
  backdrops:
    - { file: ../art/orchard.svg, name: sad }
sprites:
  Miska:
    y: -150
    costumes:
      - { file: ../art/bowl.svg, name: miska }
  Owoc:
    visible: false
    costumes:
      - { file: ../art/apple.svg, name: jablko }
      - { file: ../art/plum.svg, name: sliwka }
      - { file: ../art/banana.svg, name: banan }
    sounds:
      - { file: ../art/ding.wav, name: brawo }
      - { file: ../art/thud.wav, name: pudlo }
      - { file: ../art/sad.wav, name: koniec }
