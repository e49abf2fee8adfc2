variables: { score: 0, time: 0, duration: 10, speed: 3, rotation: 0, colour: Red, mode: 0, i: 0, frames: 0, hop: 0 }
lists: { xs: [], ys: [], kinds: [], angles: [], tints: [], gaps: [60, 45, 30, 30, 10], colours: [Red, Green, Blue] }
monitors:
  - { variable: score, at: [5, 5] }
  - { variable: time, at: [5, 32] }
  - { variable: duration, style: text-field, at: [170, 100] }
  - { variable: speed, style: steps, steps: [Super Slow, Slow, Normal, Fast, Super Fast], at: [5, 70] }
  - { variable: rotation, style: checkbox, at: [5, 130] }
  - { variable: colour, style: dropdown, options: [Red, Green, Blue], at: [5, 165] }
stage: { backdrops: [../art/menu.svg, ../art/field.svg, ../art/end.svg] }
sprites:
  Painter: { visible: false, costumes: [../art/cube.svg, ../art/sphere.svg, ../art/capsule.svg] }
  Button:
    {
      y: -30,
      costumes:
        [
          { name: start, box: [120, 40], colour: green, words: Start },
          { name: again, box: [120, 40], colour: orange, words: Play Again },
        ],
    }
  Jumper: { x: -200, y: -135, costumes: [../art/kid.svg] }
