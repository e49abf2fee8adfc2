version: 1
variables: { score: 0, secs: 0, speed: 3, twist: 0, shade: 0, busy: 0, hop: 0 }
monitors:
  - { variable: score, visible: false }
  - { variable: speed, style: slider, min: 1, max: 5, at: [5, 70] }
  - { variable: twist, style: slider, min: 0, max: 1, at: [5, 120] }
stage: { backdrops: [../art/menu.svg, ../art/field.svg, ../art/end.svg] }
sprites:
  Bag: { visible: false, variables: { worth: 0 }, costumes: [../art/cube.svg, ../art/sphere.svg, ../art/capsule.svg] }
  Clock: { x: 170, y: 125, costumes: [{ circle: 24, colour: gold }] }
  Start: { y: -60, visible: false, costumes: [{ box: [100, 40], colour: green, words: Start }] }
  Again: { y: -60, x: 130, visible: false, costumes: [{ box: [130, 40], colour: orange, words: Play Again }] }
  Host: { x: -190, y: -110, costumes: [../art/frog.svg] }
