version: 1
variables: { haul: 0, remaining: 0, round length: 15, pace: 3, tumble: 0, tint: red, live: 0, result: '' }
lists: { tints: [red, yellow, green, blue] }
monitors:
  - { variable: haul, style: large, at: [420, 5] }
  - { variable: remaining, at: [5, 5], visible: false }
  - { variable: round length, style: text-field, at: [5, 65] }
  - { variable: pace, style: steps, steps: [Super Slow, Slow, Normal, Fast, Super Fast], at: [5, 110] }
  - { variable: tumble, style: checkbox, at: [5, 165] }
  - { variable: tint, style: dropdown, options: [red, yellow, green, blue], at: [5, 200] }
  - { variable: result, style: label, at: [200, 140], visible: false }
stage: { backdrops: [../art/field.svg] }
sprites:
  Mole: { visible: false, costumes: [../art/cube.svg, ../art/sphere.svg, ../art/capsule.svg] }
  Curtain: { costumes: [../art/menu.svg, ../art/end.svg] }
  Begin: { y: -100, costumes: [{ box: [100, 40], colour: green, words: Begin }] }
  Retry: { y: -50, visible: false, costumes: [{ box: [130, 40], colour: orange, words: Play Again }] }
  Frog: { x: -200, y: -150, variables: { t: 0 }, costumes: [../art/frog.svg] }
