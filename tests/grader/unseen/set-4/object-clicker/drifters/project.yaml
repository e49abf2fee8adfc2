version: 1
variables: { Score: 0, Clock: 0, Length: 15, Rate: 3, Rotated: 0, Colour: Red, Phase: 0, Due: 0, Final: 0, Bounce: 0 }
lists: { Worth: [3, 1, 2], Delay: [2, 1.4, 0.9, 0.6, 0.35] }
monitors:
  - Score
  - Clock
  - { variable: Length, style: text-field, at: [5, 65] }
  - { variable: Rate, style: steps, steps: [Super Slow, Slow, Normal, Fast, Super Fast], at: [5, 110] }
  - { variable: Rotated, style: checkbox, at: [5, 165] }
  - { variable: Colour, style: dropdown, options: [Red, Green, Blue], at: [5, 200] }
  - { variable: Final, caption: Final score, at: [200, 140], visible: false }
stage: { backdrops: [../art/menu.svg, ../art/field.svg, ../art/end.svg] }
sprites:
  Drifter:
    { visible: false, variables: { spent: 0 }, costumes: [../art/capsule.svg, ../art/cube.svg, ../art/sphere.svg] }
  Buttons:
    {
      visible: false,
      costumes:
        [
          { name: start, box: [110, 40], colour: green, words: Start },
          { name: again, box: [130, 40], colour: orange, words: Play Again },
        ],
    }
  Frog: { x: -200, y: -150, costumes: [../art/frog.svg] }
