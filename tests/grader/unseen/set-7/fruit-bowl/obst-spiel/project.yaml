version: 1
variables: { my variable: 0, Punkte: 0 }
monitors: [Punkte]
stage: {}
sprites:
  Figur1:
    x: -60
    y: -140
    costumes:
      - { file: ../art/bowl-939-110x44.svg, name: bowl }
  Figur2:
    visible: false
    costumes:
      - { file: ../art/apple-d33-56x56.svg, name: apple }
      - { file: ../art/banana-fd3-64x56.svg, name: banana }
      - { file: ../art/pear-9c3-56x66.svg, name: pear }
    sounds: [../art/pop.wav]
