version: 1
variables: { Punkte: 0, Zeit: 0, Dauer: 0, Tempo: 3, Stufe: Normal, Drehen: nein, Farbton: 0, Los: 0 }
lists:
  Pausen: [3, 2, 1.2, 0.7, 0.3]
  Stufen: [Sehr langsam, Langsam, Normal, Schnell, Sehr schnell]
monitors:
  - { variable: Punkte, at: [5, 5], visible: false }
  - { variable: Zeit, at: [390, 5], visible: false }
  - { variable: Tempo, style: slider, min: 1, max: 5, at: [100, 115] }
  - { variable: Stufe, at: [260, 120] }
stage:
  backdrops:
    - { file: ../art/klick-anfang.svg, name: Anfang }
    - { file: ../art/klick-wiese.svg, name: Wiese }
    - { file: ../art/klick-ende.svg, name: Ende }
sprites:
  Frosch: { x: 205, y: -150, costumes: [{ file: ../art/frog.svg, name: Kostüm1 }], variables: { hüpft: 0 } }
  Würfel: { visible: false, costumes: [{ file: ../art/cube-green.svg, name: Kostüm1 }] }
  Kugel: { visible: false, costumes: [{ file: ../art/sphere-green.svg, name: Kostüm1 }] }
  Kapsel: { visible: false, costumes: [{ file: ../art/capsule-green.svg, name: Kostüm1 }] }
  Knopf: { y: -40, visible: false, costumes: [{ file: ../art/button-los.svg, name: Kostüm1 }] }
  Nochmal: { y: -90, visible: false, costumes: [{ file: ../art/button-nochmal.svg, name: Kostüm1 }] }
