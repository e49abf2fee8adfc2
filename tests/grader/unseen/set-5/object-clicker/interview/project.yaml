variables: { score: 0, secs: 0, pace: 3, turn: no, hue: 0, n: 0, on: 0, result: '' }
lists: { hues: [red, green, blue] }
monitors:
  - { variable: score, at: [5, 5], visible: false }
  - { variable: pace, style: slider, min: 1, max: 5, at: [5, 60] }
  - { variable: result, style: large, at: [190, 130], visible: false }
stage: { backdrops: [../art/menu.svg, ../art/field.svg, ../art/end.svg] }
sprites:
  Gem: { visible: false, costumes: [../art/cube.svg, ../art/sphere.svg, ../art/capsule.svg] }
  Host: { x: -190, y: -130, costumes: [../art/kid.svg] }
  Ready: { visible: false, costumes: [{ circle: 90, colour: green, words: Ready }] }
  Replay: { y: -80, visible: false, costumes: [{ box: [130, 40], colour: gold, words: Play Again }] }
