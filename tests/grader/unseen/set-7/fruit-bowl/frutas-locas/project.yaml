version: 1
variables: { my variable: 0, puntos: 4, vidas: 3 }
monitors: [puntos]
stage:
  backdrops:
    - { file: ../art/back-8cf.svg, name: campo }
sprites:
  Canasta:
    x: 65
    y: -145
    size: 45
    costumes:
      - { file: ../art/bowl-a63-220x90.svg, name: bowl }
    sounds: [../art/sad.wav]
  Objeto2:
    visible: false
    costumes:
      - { file: ../art/apple-d33-48x48.svg, name: apple }
      - { file: ../art/banana-fd3-56x48.svg, name: banana }
      - { file: ../art/pear-9c3-48x58.svg, name: pear }
    sounds: [../art/pop.wav, ../art/ding.wav, ../art/buzz.wav]
  Sol:
    x: 170
    y: 120
    costumes:
      - { file: ../art/star-fe5-70x70.svg, name: star }
