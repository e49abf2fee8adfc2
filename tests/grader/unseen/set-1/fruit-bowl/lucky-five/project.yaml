version: 1
variables: { lives: 5 }
monitors: [{ variable: lives, style: large }]
stage:
  backdrops: [{ file: ../art/kitchen.svg, name: my house }]
sprites:
  food:
    visible: false
    size: 45
    costumes: [../art/lemon.svg, ../art/melon.svg, ../art/orange.svg]
    sounds:
      - { file: ../art/sad.wav, name: Lose }
      - { file: ../art/buzz.wav, name: Bonk }
      - { file: ../art/chime.wav, name: Coin }
  me:
    y: -135
    size: 40
    costumes: [../art/pot.svg]
