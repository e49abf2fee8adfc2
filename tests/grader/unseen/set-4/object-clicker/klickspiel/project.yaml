version: 1
variables: { Punkte: 0, Zeit: 0, Dauer: 15, Tempo: 3, Drehen: 0, Farbe: Rot, Hopp: 0 }
monitors:
  - Punkte
  - Zeit
  - { variable: Dauer, style: text-field, at: [5, 65] }
  - { variable: Tempo, style: steps, steps: [Sehr langsam, Langsam, Normal, Schnell, Sehr schnell], at: [5, 110] }
  - { variable: Drehen, style: checkbox, at: [5, 165] }
  - { variable: Farbe, style: dropdown, options: [Rot, Gelb, Blau], at: [5, 200] }
stage: { backdrops: [../art/menu.svg, ../art/field.svg, ../art/end.svg] }
sprites:
  Figur: { visible: false, costumes: [../art/cube.svg, ../art/sphere.svg, ../art/capsule.svg] }
  Los: { y: -100, costumes: [{ box: [90, 40], colour: green, words: Los! }] }
  Nochmal: { y: -50, visible: false, costumes: [{ box: [120, 40], colour: orange, words: Nochmal }] }
  Frosch: { x: -200, y: -150, costumes: [../art/frog.svg] }
