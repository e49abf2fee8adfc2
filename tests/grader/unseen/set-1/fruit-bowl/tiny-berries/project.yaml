version: 1
variables: { my variable: 0, berries: 10 }
monitors: [berries]
sprites:
  Sprite2:
    y: -120
    costumes: [{ name: costume1, box: [90, 24], colour: purple }]
  Sprite3:
    costumes:
      - { name: costume1, circle: 22, colour: red }
      - { name: costume2, circle: 22, colour: blue }
      - { name: costume3, circle: 22, colour: black }
    sounds:
      - { file: ../art/chime.wav, name: recording1 }
      - { file: ../art/buzz.wav, name: recording2 }
      - { file: ../art/sad.wav, name: recording3 }
