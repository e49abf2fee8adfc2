variables: { loot: 0, clock: 0, round: 10, speed: 3, wonky: 0, colour: Red, live: 0, air: 0 }
lists: { palette: [Red, Yellow, Green, Blue], worth: [1, 2, 3] }
monitors:
  - { variable: loot, style: label, caption: Score, at: [5, 5] }
  - { variable: clock, style: large, at: [220, 5] }
  - { variable: round, style: text-field, caption: Seconds, at: [5, 40] }
  - { variable: speed, style: steps, steps: [Super Slow, Slow, Normal, Fast, Super Fast], at: [5, 85] }
  - { variable: wonky, style: checkbox, at: [5, 145] }
  - { variable: colour, style: dropdown, options: [Red, Yellow, Green, Blue], at: [5, 180] }
stage: { backdrops: [../art/field.svg] }
sprites:
  Target: { visible: false, costumes: [../art/cube.svg, ../art/sphere.svg, ../art/capsule.svg] }
  Panel:
    {
      x: 80,
      costumes:
        [
          { name: title, box: [240, 200], colour: skyblue, words: Whack a shape },
          { name: end, box: [240, 200], colour: pink, words: Time up },
        ],
    }
  Lever:
    {
      x: 80,
      y: -130,
      costumes:
        [
          { name: start, box: [120, 36], colour: green, words: Begin },
          { name: again, box: [120, 36], colour: orange, words: Play Again },
        ],
    }
  Mallet: { costumes: [{ circle: 8, colour: brown }] }
  Pogo: { x: -200, y: -140, costumes: [../art/kid.svg] }
