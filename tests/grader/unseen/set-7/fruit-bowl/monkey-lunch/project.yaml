version: 1
variables: { my variable: 0, points: 10, speed: 0 }
monitors: [points]
stage:
  backdrops:
    - { file: ../art/back-5a6.svg, name: Jungle }
sprites:
  basket:
    y: -140
    costumes:
      - { file: ../art/bowl-db7-84x48.svg, name: bowl }
  food:
    costumes:
      - { file: ../art/apple-d33-50x50.svg, name: apple }
      - { file: ../art/banana-fd3-58x50.svg, name: banana }
      - { file: ../art/pear-9c3-50x60.svg, name: pear }
    sounds: [../art/ding.wav, ../art/buzz.wav]
  Sprite1:
    visible: false
    costumes:
      - { file: ../art/sign-you-lose-plain.svg, name: costume1 }
    sounds: [../art/sad.wav]
  Cloud:
    y: 130
    costumes:
      - { file: ../art/cloud-fff-110x45.svg, name: cloud }
