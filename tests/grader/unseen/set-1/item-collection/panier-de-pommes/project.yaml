version: 1
variables: { pommes: 0, chrono: 10, nom: '' }
monitors: [pommes, chrono]
stage:
  backdrops:
    - { file: ../art/meadow.svg, name: jardin }
sprites:
  Léa:
    y: -130
    costumes: [../art/girl.svg]
    sounds:
      - { file: ../art/buzz.wav, name: aïe }
      - { file: ../art/sad.wav, name: perdu }
      - { file: ../art/fanfare.wav, name: bravo }
  Pomme:
    visible: false
    costumes: [../art/apple.svg]
    sounds:
      - { file: ../art/pop.wav, name: miam }
  Feu:
    visible: false
    costumes: [../art/fire.svg]
  Guêpe:
    visible: false
    costumes: [../art/wasp.svg]
