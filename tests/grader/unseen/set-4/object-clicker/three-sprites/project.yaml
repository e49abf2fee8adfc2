version: 1
variables: { Score: 0, Time: 0, Speed: 3, Spin: 0, Color: red, go: 0 }
monitors:
  - Score
  - Time
  - { variable: Speed, style: slider, min: 1, max: 5, at: [5, 65] }
  - { variable: Spin, style: checkbox, at: [5, 115] }
  - { variable: Color, style: dropdown, options: [red, green, blue], at: [5, 150] }
stage: { backdrops: [../art/menu.svg, ../art/field.svg, ../art/end.svg] }
sprites:
  Cube: { visible: false, costumes: [../art/cube.svg] }
  Sphere: { visible: false, costumes: [../art/sphere.svg] }
  Capsule: { visible: false, costumes: [../art/capsule.svg] }
  Button1: { y: -100, costumes: [{ box: [100, 40], colour: green, words: START }] }
  Button2: { y: -50, visible: false, costumes: [{ box: [130, 40], colour: blue, words: Play again }] }
  Frog: { x: -200, y: -150, costumes: [../art/frog.svg] }
