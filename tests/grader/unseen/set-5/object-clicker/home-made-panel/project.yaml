variables: { score: 0, left: 0, length: 12, phase: menu, pace: 3, twist: 0, tint: 0, deadline: 0, due: 0 }
lists: { gaps: [2, 1.4, 1, 0.6, 0.3], names: [Super Slow, Slow, Normal, Fast, Super Fast] }
stage: { backdrops: [../art/menu.svg, ../art/field.svg, ../art/end.svg] }
sprites:
  Solid: { visible: false, costumes: [../art/capsule.svg, ../art/sphere.svg, ../art/cube.svg] }
  Big:
    {
      x: 50,
      costumes:
        [
          { name: menu, box: [120, 44], colour: green, words: Start },
          { name: end, box: [120, 44], colour: orange, words: Play Again },
        ],
    }
  Length: { x: 50, y: 70, costumes: [{ box: [130, 30], colour: skyblue, words: Set seconds }] }
  Track: { x: -170, y: 40, costumes: [{ box: [124, 22], colour: grey, words: Speed }] }
  Knob: { x: -170, y: 22, costumes: [{ circle: 12, colour: black }] }
  Tick:
    {
      x: -170,
      y: -15,
      costumes:
        [
          { name: plain, box: [124, 26], colour: white, words: Rotate off },
          { name: ticked, box: [124, 26], colour: yellow, words: Rotate on },
        ],
    }
  Swatch:
    {
      x: -170,
      y: -55,
      costumes:
        [
          { name: red, box: [124, 26], colour: red, words: Red },
          { name: green, box: [124, 26], colour: green, words: Green },
          { name: blue, box: [124, 26], colour: blue, words: Blue },
        ],
    }
  Judge: { x: -210, y: 105, costumes: [{ circle: 26, colour: purple }] }
  Kid: { x: -200, y: -140, variables: { t: 0, hop: 0 }, costumes: [../art/kid.svg] }
