version: 1
variables: { puntos: 7, próxima: 0 }
monitors: [puntos]
stage:
  backdrops: [{ file: ../art/kitchen.svg, name: cocina }]
sprites:
  Frutas:
    size: 35
    costumes:
      - { file: ../art/melon.svg, name: sandía }
      - { file: ../art/orange.svg, name: naranja }
      - { file: ../art/lemon.svg, name: limón }
    sounds:
      - { file: ../art/buzz.wav, name: ay }
      - { file: ../art/chime.wav, name: olé }
  Olla:
    size: 45
    y: -140
    costumes: [{ file: ../art/pot.svg, name: olla }]
    sounds: [{ file: ../art/sad.wav, name: qué pena }]
