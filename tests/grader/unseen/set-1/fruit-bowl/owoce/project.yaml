version: 1
variables: { wynik: 0 }
monitors: [wynik]
stage:
  backdrops: [{ file: ../art/meadow.svg, name: łąka }]
sprites:
  Duszek1:
    y: 150
    costumes:
      - { file: ../art/plum.svg, name: śliwka }
      - { file: ../art/apple.svg, name: jabłko }
      - { file: ../art/pear.svg, name: gruszka }
    sounds:
      - { file: ../art/chime.wav, name: brawo }
      - { file: ../art/buzz.wav, name: pudło }
      - { file: ../art/sad.wav, name: koniec }
  Miska:
    y: -150
    costumes: [{ name: miska, box: [110, 30], colour: brown }]
