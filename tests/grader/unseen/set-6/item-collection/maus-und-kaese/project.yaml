version: 1
variables: { Käse: 0, Zeit: 40, Meldung: '' }
monitors:
  - Zeit
  - { variable: Käse, visible: false }
  - { variable: Meldung, style: large, at: [170, 160], visible: false }
stage:
  backdrops: [../art/kueche.svg]
  sounds: [{ file: ../art/yay.wav, name: Jubel }, { file: ../art/sad.wav, name: Schade }]
sprites:
  Maus:
    size: 50
    costumes: [../art/maus.svg]
    sounds: [{ file: ../art/zap.wav, name: Schnapp }]
  Käsestück:
    size: 60
    costumes: [../art/kaese.svg]
  Falle:
    costumes: [../art/falle.svg]
  Wolle:
    costumes: [../art/wolle.svg]
