version: 1
variables: { total: 0, left: 0, length: 12, rate: 3, hue: 0, state: menu, ends: 0 }
lists: { gaps: [2.5, 1.6, 1, 0.6, 0.3] }
monitors: [total, left]
stage: { backdrops: [../art/menu.svg, ../art/field.svg, ../art/end.svg] }
sprites:
  Solid: { visible: false, costumes: [../art/cube.svg, ../art/sphere.svg, ../art/capsule.svg] }
  Length: { x: -160, y: 80, costumes: [{ box: [130, 30], colour: grey, words: Set seconds }] }
  Rate:
    x: -160
    y: 35
    costume: c
    costumes:
      [
        { name: a, box: [130, 30], colour: teal, words: Super Slow },
        { name: b, box: [130, 30], colour: teal, words: Slow },
        { name: c, box: [130, 30], colour: teal, words: Normal },
        { name: d, box: [130, 30], colour: teal, words: Fast },
        { name: e, box: [130, 30], colour: teal, words: Super Fast },
      ]
  Tilt:
    {
      x: -160,
      y: -10,
      costumes:
        [
          { name: plain, box: [130, 30], colour: grey, words: Rotation off },
          { name: tilted, box: [130, 30], colour: green, words: Rotation on },
        ],
    }
  Hue:
    {
      x: -160,
      y: -55,
      costumes:
        [
          { name: r, box: [130, 30], colour: red, words: Red },
          { name: g, box: [130, 30], colour: green, words: Green },
          { name: b, box: [130, 30], colour: blue, words: Blue },
        ],
    }
  Go:
    {
      x: 40,
      y: -100,
      costumes:
        [
          { name: start, box: [130, 40], colour: green, words: Start },
          { name: again, box: [130, 40], colour: orange, words: Play Again },
        ],
    }
  Frog: { x: 200, y: -150, variables: { up: 0, v: 0 }, costumes: [../art/frog.svg] }
