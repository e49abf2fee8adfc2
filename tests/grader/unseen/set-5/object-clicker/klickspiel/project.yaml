variables: { Punkte: 0, Zeit: 0, Tempo: 3, Drehen: 0, Farbe: Rot }
monitors:
  - { variable: Punkte, at: [5, 5] }
  - { variable: Zeit, at: [5, 32] }
  - { variable: Tempo, style: slider, min: 1, max: 5, at: [5, 65] }
  - { variable: Drehen, style: checkbox, at: [5, 120] }
  - { variable: Farbe, style: dropdown, options: [Rot, Gelb, Blau], at: [5, 155] }
stage: { backdrops: [../art/menu.svg, ../art/field.svg, ../art/end.svg] }
sprites:
  Form: { visible: false, costumes: [../art/cube.svg, ../art/sphere.svg, ../art/capsule.svg] }
  Los: { visible: false, costumes: [{ box: [110, 40], colour: green, words: Los }] }
  Nochmal: { x: -160, y: -80, visible: false, costumes: [{ box: [120, 40], colour: orange, words: Nochmal }] }
  Max: { x: -200, y: -135, costumes: [../art/kid.svg] }
