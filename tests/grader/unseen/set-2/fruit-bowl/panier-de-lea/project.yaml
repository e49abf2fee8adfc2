version: 1
variables:
  score: 10
  vitesse: 5
monitors:
  - score
stage:
  backdrops:
    - { file: ../art/orchard.svg, name: jardin }
  sounds:
    - { file: ../art/sad.wav, name: perdu }
sprites:
  Panier:
    y: -150
    costumes:
      - { file: ../art/basket.svg, name: panier }
  Pomme:
    y: 150
    costumes:
      - { file: ../art/apple.svg, name: rouge }
      - { file: ../art/lime.svg, name: verte }
    sounds:
      - { file: ../art/chime.wav, name: miam }
      - { file: ../art/thud.wav, name: raté }
