version: 1
variables: { Punkte: 0, Zeit: 0, Tempo: 3, Drehen: 0, Farbe: 1, springt: nein }
monitors:
  - { variable: Tempo, style: slider, min: 1, max: 5, at: [10, 60], visible: true }
  - { variable: Drehen, style: slider, min: 0, max: 1, at: [10, 115], visible: true }
  - { variable: Farbe, style: slider, min: 1, max: 3, at: [10, 170], visible: true }
  - { variable: Zeit, at: [5, 5], visible: false }
  - { variable: Punkte, at: [380, 5], visible: false }
stage:
  backdrops:
    [
      { file: ../art/klick-start.svg, name: Start },
      { file: ../art/klick-spiel.svg, name: Spiel },
      { file: ../art/klick-ende.svg, name: Ende },
    ]
sprites:
  Startknopf:
    x: 40
    y: -60
    costumes: [../art/los.svg]
  Form:
    visible: false
    costumes:
      [
        { file: ../art/cube.svg, name: Würfel },
        { file: ../art/sphere.svg, name: Kugel },
        { file: ../art/capsule.svg, name: Kapsel },
      ]
  Nochmal:
    x: 60
    y: -155
    visible: false
    costumes: [../art/nochmal.svg]
  Robo:
    x: -205
    y: -140
    costumes: [../art/robot.svg]
