version: 1
variables: { my variable: 0, Points: 5, Time: 0 }
monitors: [Points, Time]
stage:
  backdrops:
    - { file: ../art/back-fc8.svg, name: backdrop1 }
sprites:
  Guy:
    x: -190
    y: -130
    costumes:
      - { file: ../art/man-939-44x70.svg, name: man }
  Cube:
    costumes:
      - { file: ../art/cube-26d-50x50.svg, name: cube }
  Ball:
    x: 100
    y: 60
    costumes:
      - { file: ../art/ball-2a4-46x46.svg, name: ball }
