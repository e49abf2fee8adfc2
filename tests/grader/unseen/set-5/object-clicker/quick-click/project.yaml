variables: { Score: 0, Left: 0, Length: 10, Rate: 3, Tilt: 0, Paint: Red }
monitors:
  - { variable: Score, at: [5, 5] }
  - { variable: Left, at: [5, 32] }
  - { variable: Length, style: text-field, caption: Seconds, at: [170, 90] }
  - { variable: Rate, style: steps, steps: [Super Slow, Slow, Normal, Fast, Super Fast], at: [5, 70] }
  - { variable: Tilt, style: checkbox, caption: Random rotation, at: [5, 130] }
  - { variable: Paint, style: dropdown, options: [Red, Green, Blue], at: [5, 165] }
stage: { backdrops: [../art/menu.svg, ../art/field.svg, ../art/end.svg] }
sprites:
  Thing: { visible: false, costumes: [../art/cube.svg, ../art/sphere.svg, ../art/capsule.svg] }
  Go: { y: -20, costumes: [{ box: [110, 40], colour: green, words: Go! }] }
  Retry: { y: -90, visible: false, costumes: [{ box: [130, 40], colour: orange, words: Play Again }] }
  Hopper: { x: -200, y: -130, costumes: [../art/kid.svg] }
