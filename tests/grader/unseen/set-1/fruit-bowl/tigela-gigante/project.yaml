version: 1
variables: { placar: 23 }
monitors: [placar]
stage:
  backdrops: [{ file: ../art/kitchen.svg, name: cenário1 }]
sprites:
  Tigela:
    y: -170
    size: 480
    costumes: [{ file: ../art/bowl.svg, name: tigela }]
    sounds: [{ file: ../art/sad.wav, name: perdeu }]
  Ator2:
    visible: false
    costumes:
      - { file: ../art/apple.svg, name: maçã }
      - { file: ../art/banana.svg, name: banana }
      - { file: ../art/pear.svg, name: pera }
    sounds:
      - { file: ../art/chime.wav, name: oba }
      - { file: ../art/buzz.wav, name: caiu }
