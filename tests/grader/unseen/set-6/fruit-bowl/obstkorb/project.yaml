version: 1
variables: { Punkte: 0 }
monitors:
  - Punkte
stage:
  backdrops: [../art/wiese.svg]
sprites:
  Korb:
    y: -150
    size: 120
    costumes: [../art/korb.svg]
    sounds: [{ file: ../art/wah.wav, name: Verloren }]
  Obst:
    visible: false
    costumes:
      [
        { file: ../art/pear.svg, name: Birne },
        { file: ../art/banana.svg, name: Banane },
        { file: ../art/grapes.svg, name: Trauben },
      ]
    sounds: [{ file: ../art/happy.wav, name: Juhu }, { file: ../art/splat.wav, name: Platsch }]
