version: 1
variables: { résultat: 10 }
monitors: [résultat]
stage:
  backdrops: [{ file: ../art/kitchen.svg, name: cuisine }]
sprites:
  Goûter:
    visible: false
    costumes:
      - { file: ../art/pear.svg, name: poire }
      - { file: ../art/banana.svg, name: banane }
      - { file: ../art/apple.svg, name: pomme }
    sounds:
      - { file: ../art/chime.wav, name: miam }
      - { file: ../art/buzz.wav, name: raté }
      - { file: ../art/sad.wav, name: perdu }
    scripts: gouter.blocks
  Panier:
    y: -150
    size: 110
    costumes: [{ file: ../art/basket.svg, name: panier }]
