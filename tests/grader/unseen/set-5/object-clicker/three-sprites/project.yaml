variables: { points: 0, time: 0, speed: 3, spin: 0, hue: 0, jumping: 0 }
monitors:
  - { variable: points, at: [5, 5] }
  - { variable: time, at: [5, 32] }
  - { variable: speed, style: slider, min: 1, max: 5, at: [5, 65] }
  - { variable: spin, style: slider, min: 0, max: 1, at: [5, 115] }
stage: { backdrops: [../art/menu.svg, ../art/field.svg, ../art/end.svg] }
sprites:
  cube: { visible: false, costumes: [../art/cube.svg] }
  ball: { visible: false, costumes: [../art/sphere.svg] }
  pill: { visible: false, costumes: [../art/capsule.svg] }
  Button1: { costumes: [{ box: [110, 40], colour: green, words: START }] }
  Button2: { y: -80, visible: false, costumes: [{ box: [130, 40], colour: orange, words: play again }] }
  guy: { x: -200, y: -130, costumes: [../art/kid.svg] }
