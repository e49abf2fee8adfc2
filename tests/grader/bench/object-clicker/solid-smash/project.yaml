version: 1
variables: { score: 0, time left: 0, seconds: 20, spawn speed: 3, rotate: 0, colour: Red, playing: 0 }
monitors:
  - { variable: seconds, style: text-field, caption: Round length, at: [40, 110] }
  - { variable: spawn speed, style: steps, steps: [Super Slow, Slow, Normal, Fast, Super Fast], at: [260, 110] }
  - { variable: rotate, style: checkbox, caption: Random rotation, at: [40, 180] }
  - { variable: colour, style: dropdown, options: [Red, Yellow, Green, Blue], at: [260, 180] }
  - { variable: score, style: label, caption: Score, at: [8, 6], visible: false }
  - { variable: time left, style: label, caption: Time, at: [380, 6], visible: false }
stage:
  backdrops:
    - { file: ../art/smash-menu.svg, name: menu }
    - { file: ../art/smash-field.svg, name: field }
    - { file: ../art/smash-over.svg, name: over }
sprites:
  Solid:
    visible: false
    costumes:
      - { file: ../art/cube-red.svg, name: cube }
      - { file: ../art/sphere-red.svg, name: sphere }
      - { file: ../art/capsule-red.svg, name: capsule }
  Start: { y: -110, costumes: [../art/button-start.svg] }
  Again: { y: -40, visible: false, costumes: [../art/button-again.svg] }
  Robot: { x: -215, y: -150, costumes: [../art/robot.svg] }
