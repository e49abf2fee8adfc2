variables: { score: 0, time: 0, seconds: 15, speed: 3, rotate: 0, colour: Red, playing: 0 }
lists: { colours: [Red, Green, Blue] }
monitors:
  - { variable: score, at: [5, 5] }
  - { variable: time, at: [5, 32] }
  - { variable: seconds, style: text-field, at: [170, 90] }
  - { variable: speed, style: steps, steps: [Super Slow, Slow, Normal, Fast, Super Fast], at: [5, 70] }
  - { variable: rotate, style: checkbox, at: [5, 130] }
  - { variable: colour, style: dropdown, options: [Red, Green, Blue], at: [5, 165] }
stage: { backdrops: [../art/menu.svg, ../art/field.svg, ../art/end.svg] }
sprites:
  Shape: { visible: false, costumes: [../art/cube.svg, ../art/sphere.svg, ../art/capsule.svg] }
  Start: { costumes: [{ box: [110, 40], colour: green, words: Start }] }
  Again: { y: -70, visible: false, costumes: [{ box: [130, 40], colour: orange, words: Play Again }] }
  Kid: { x: 205, y: -130, costumes: [../art/kid.svg] }
