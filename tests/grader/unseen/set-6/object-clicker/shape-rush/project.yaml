version: 1
variables: { Duration: 15, Speed: 3, Rotate: 0, Colour: Red, Score: 0, Time left: 0, Playing: 0, Gap: 1 }
lists: { Gaps: [2, 1.5, 1, 0.6, 0.3], Colours: [Red, Yellow, Green, Blue], Hues: [0, 33, 66, 133] }
monitors:
  - { variable: Duration, style: text-field, at: [150, 80] }
  - { variable: Speed, style: steps, steps: [Super Slow, Slow, Normal, Fast, Super Fast], at: [150, 125] }
  - { variable: Rotate, style: checkbox, at: [150, 180] }
  - { variable: Colour, style: dropdown, options: [Red, Yellow, Green, Blue], at: [150, 215] }
  - { variable: Score, at: [5, 5], visible: false }
  - { variable: Time left, at: [350, 5], visible: false }
stage:
  backdrops:
    [
      { file: ../art/rush-start.svg, name: start },
      { file: ../art/rush-field.svg, name: field },
      { file: ../art/rush-end.svg, name: end },
    ]
  sounds: [../art/bell.wav]
sprites:
  Shape:
    visible: false
    costumes:
      [
        { file: ../art/cube.svg, name: cube },
        { file: ../art/sphere.svg, name: sphere },
        { file: ../art/capsule.svg, name: capsule },
      ]
    sounds: [../art/pop.wav]
  Start:
    y: -125
    costumes: [../art/start.svg]
  Play Again:
    y: -60
    visible: false
    costumes: [../art/again.svg]
  Frog:
    x: -210
    y: -150
    costumes: [../art/frog.svg]
