version: 1
variables: { seconds: 10, spawn rate: 3, spin: 0, colour: red, score: 0, over: 0 }
lists: { waits: [3, 2, 1.2, 0.7, 0.35] }
monitors:
  - { variable: seconds, style: text-field, at: [150, 90] }
  - { variable: spawn rate, style: steps, steps: [Super Slow, Slow, Normal, Fast, Super Fast], at: [150, 135] }
  - { variable: spin, style: checkbox, at: [150, 190] }
  - { variable: colour, style: dropdown, options: [red, orange, purple, cyan], at: [150, 225] }
  - score
stage:
  backdrops: [../art/sky.svg]
sprites:
  words:
    y: 125
    costumes: [{ file: ../art/pop-title.svg, name: title }, { file: ../art/pop-done.svg, name: finished }]
  solid:
    visible: false
    size: 65
    costumes:
      [
        { file: ../art/cube.svg, name: cube },
        { file: ../art/sphere.svg, name: sphere },
        { file: ../art/capsule.svg, name: capsule },
      ]
    sounds: [../art/pop.wav]
  start btn:
    y: -135
    costumes: [../art/pop-start.svg]
  again btn:
    visible: false
    costumes: [../art/pop-again.svg]
  bob:
    x: 200
    y: -130
    size: 120
    costumes: [../art/robot.svg]
