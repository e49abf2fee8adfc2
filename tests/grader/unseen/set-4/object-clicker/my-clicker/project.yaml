version: 1
variables: { points: 0, timer: 0, how long: 20, fastness: 3, turn: 0, paint: red, jump: 0 }
monitors:
  - points
  - timer
  - { variable: how long, style: text-field, at: [5, 65] }
  - { variable: fastness, style: slider, min: 1, max: 5, at: [5, 110] }
  - { variable: turn, style: checkbox, at: [5, 160] }
  - { variable: paint, style: dropdown, options: [red, yellow, purple], at: [5, 195] }
stage: { backdrops: [../art/menu.svg, ../art/field.svg, ../art/end.svg] }
sprites:
  things: { visible: false, costumes: [../art/capsule.svg, ../art/cube.svg, ../art/sphere.svg] }
  play: { y: -100, costumes: [{ box: [90, 40], colour: green, words: PLAY }] }
  replay: { y: -50, visible: false, costumes: [{ box: [130, 40], colour: purple, words: PLAY AGAIN }] }
  froggy: { x: -200, y: -150, costumes: [../art/frog.svg] }
