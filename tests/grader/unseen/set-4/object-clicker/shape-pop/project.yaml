version: 1
variables: { score: 0, time: 0, seconds: 15, speed: 3, rotate: 0, colour: Red, playing: 0 }
monitors:
  - score
  - time
  - { variable: seconds, style: text-field, at: [10, 80] }
  - { variable: speed, style: steps, steps: [Super Slow, Slow, Normal, Fast, Super Fast], at: [10, 125] }
  - { variable: rotate, style: checkbox, at: [10, 180] }
  - { variable: colour, style: dropdown, options: [Red, Green, Blue], at: [10, 220] }
stage: { backdrops: [../art/menu.svg, ../art/field.svg, ../art/end.svg] }
sprites:
  Shape:
    { visible: false, costumes: [../art/cube.svg, ../art/sphere.svg, ../art/capsule.svg], sounds: [../art/pop.wav] }
  Start: { y: -100, costumes: [{ box: [100, 40], colour: green, words: Start }] }
  Again: { y: -50, visible: false, costumes: [{ box: [130, 40], colour: orange, words: Play Again }] }
  Frog: { x: 200, y: -150, costumes: [../art/frog.svg] }
