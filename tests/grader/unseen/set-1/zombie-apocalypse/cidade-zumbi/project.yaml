version: 1
variables: { tempo: 20, abates: 0 }
monitors: [tempo, abates]
stage:
  backdrops:
    - { file: ../art/city.svg, name: cidade }
  sounds:
    - { file: ../art/pulse.wav, name: trilha }
sprites:
  Bia:
    y: -40
    costumes:
      - { file: ../art/hero.svg, name: parada }
      - { file: ../art/hero-fire.svg, name: atirando }
    sounds:
      - { file: ../art/fanfare.wav, name: vitória }
  Zumbi:
    visible: false
    rotation: left-right
    costumes: [../art/zombie-side.svg, ../art/zombie-step.svg]
    sounds:
      - { file: ../art/groan.wav, name: gemido }
  Mira:
    costumes: [../art/cross.svg]
    sounds:
      - { file: ../art/shot.wav, name: tiro }
