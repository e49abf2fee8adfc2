version: 1
variables: { my variable: 0, pontos: 0, tempo: 10 }
monitors: [pontos]
stage:
  backdrops:
    - { file: ../art/back-edb.svg, name: cenario1 }
sprites:
  Ator1:
    direction: 34
    costumes:
      - { file: ../art/fish-336-30x22.svg, name: fish }
    sounds: [../art/pop.wav]
  Ator2:
    visible: false
    costumes:
      - { file: ../art/gem-2bd-22x22.svg, name: gem }
  Ator3:
    visible: false
    costumes:
      - { file: ../art/spike-ff0000-32x26.svg, name: spike }
  Ator4:
    visible: false
    costumes:
      - { file: ../art/ghost-444-34x34.svg, name: ghost }
