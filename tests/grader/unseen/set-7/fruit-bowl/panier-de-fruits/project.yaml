version: 1
variables: { my variable: 0, score: 0 }
monitors: [score]
stage:
  sounds: [../art/sad.wav]
  backdrops:
    - { file: ../art/back-fc8.svg, name: plage }
sprites:
  panier:
    size: 30
    x: 140
    y: -150
    costumes:
      - { file: ../art/bowl-753-300x120.svg, name: bowl }
  fruit:
    variables: { v: 0 }
    visible: false
    costumes:
      - { file: ../art/apple-d33-52x52.svg, name: apple }
      - { file: ../art/banana-fd3-60x52.svg, name: banana }
      - { file: ../art/pear-9c3-52x62.svg, name: pear }
      - { file: ../art/ball-f90-50x50.svg, name: ball }
    sounds: [../art/ding.wav, ../art/crash.wav]
  Crabe:
    y: -60
    costumes:
      - { file: ../art/ghost-e43-36x24.svg, name: ghost }
