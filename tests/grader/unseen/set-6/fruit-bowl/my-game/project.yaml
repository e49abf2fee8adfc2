version: 1
variables: { my variable: 0 }
monitors:
  - my variable
sprites:
  Sprite2:
    y: -130
    costumes: [{ file: ../art/blue-bowl.svg, name: costume1 }]
  Sprite3:
    visible: false
    costumes:
      [
        { file: ../art/apple.svg, name: costume1 },
        { file: ../art/orange.svg, name: costume2 },
        { file: ../art/melon.svg, name: costume3 },
      ]
    sounds:
      [
        { file: ../art/happy.wav, name: pop },
        { file: ../art/buzz.wav, name: Boing },
        { file: ../art/wah.wav, name: Lose },
      ]
