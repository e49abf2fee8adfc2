version: 1
variables: { längd: 10, fart: 2, snurr: 0, färg: 1, poäng: 0, tid: 0 }
monitors:
  - variable: fart
    at: [60, 100]
    style: slider
    min: 1
    max: 3
  - variable: poäng
    at: [5, 5]
    visible: false
stage:
  backdrops:
    - { file: ../art/sv-menu.svg, name: meny }
    - { file: ../art/sv-play.svg, name: spel }
    - { file: ../art/sv-end.svg, name: klart }
sprites:
  Form:
    variables: { värde: 0 }
    size: 120
    costumes:
      - { file: ../art/cube-red.svg, name: cube-red }
      - { file: ../art/sphere-red.svg, name: sphere-red }
      - { file: ../art/capsule-red.svg, name: capsule-red }
      - { file: ../art/cube-green.svg, name: cube-green }
      - { file: ../art/sphere-green.svg, name: sphere-green }
      - { file: ../art/capsule-green.svg, name: capsule-green }
      - { file: ../art/cube-blue.svg, name: cube-blue }
      - { file: ../art/sphere-blue.svg, name: sphere-blue }
      - { file: ../art/capsule-blue.svg, name: capsule-blue }
  Gubbe:
    variables: { hoppa: 0 }
    costumes:
      - { file: ../art/robot.svg, name: robot }
  Ruta:
    x: -160
    y: -30
    costumes:
      - { file: ../art/unticked.svg, name: av }
      - { file: ../art/ticked.svg, name: på }
  Färgval:
    x: 80
    y: -22
    variables: { rad: 0, öppen: 0 }
    costumes:
      - { file: ../art/sv-red.svg, name: röd }
      - { file: ../art/sv-green.svg, name: grön }
      - { file: ../art/sv-blue.svg, name: blå }
  Starta:
    x: -60
    y: -110
    visible: false
    costumes:
      - { file: ../art/sv-start.svg, name: sv-start }
  Igen:
    y: -50
    visible: false
    costumes:
      - { file: ../art/sv-again.svg, name: sv-again }
