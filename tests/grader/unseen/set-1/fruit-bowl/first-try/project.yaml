version: 1
variables: { my variable: 0, scor: 0 }
monitors: [scor]
stage:
  backdrops: [{ file: ../art/meadow.svg, name: Blue Sky }]
sprites:
  Apple:
    x: 31
    y: 12
    visible: false
    costumes: [../art/apple.svg]
    sounds:
      - { file: ../art/chime.wav, name: Chomp }
      - { file: ../art/buzz.wav, name: pop }
  Bowl2:
    x: -17
    y: -139
    costumes: [{ file: ../art/bowl.svg, name: bowl-a }]
