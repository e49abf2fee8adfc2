version: 1
variables: { score: 4 }
monitors:
  - score
stage:
  backdrops: [../art/marche.svg]
sprites:
  Panier:
    y: -140
    size: 300
    costumes: [../art/panier.svg]
  Fruits:
    visible: false
    costumes:
      [
        { file: ../art/apple.svg, name: pomme },
        { file: ../art/pear.svg, name: poire },
        { file: ../art/grapes.svg, name: raisin },
      ]
    sounds:
      [
        { file: ../art/happy.wav, name: miam },
        { file: ../art/splat.wav, name: raté },
        { file: ../art/wah.wav, name: perdu },
      ]
