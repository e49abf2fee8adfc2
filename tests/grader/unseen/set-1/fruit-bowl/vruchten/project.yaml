version: 1
variables: { stand: 10 }
monitors: [stand]
stage:
  backdrops: [{ file: ../art/meadow.svg, name: weiland }]
  sounds: [{ file: ../art/sad.wav, name: af }]
sprites:
  Schaal:
    y: -148
    size: 90
    costumes: [{ file: ../art/bowl.svg, name: schaal }]
  Vrucht:
    variables: { kopie: nee }
    visible: false
    costumes:
      - { file: ../art/apple.svg, name: appel }
      - { file: ../art/banana.svg, name: banaan }
      - { file: ../art/pear.svg, name: peer }
    sounds:
      - { file: ../art/chime.wav, name: lekker }
      - { file: ../art/buzz.wav, name: mis }
