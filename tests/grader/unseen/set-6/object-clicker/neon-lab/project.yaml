version: 1
variables: { secs: 12, rate: 3, tilt: 0, paint: Blue, points: 0, clock: 0, result: '', began: 0, due: 0 }
lists: { solids: [cube, sphere, capsule] }
monitors:
  - { variable: secs, style: large, at: [280, 78], visible: true }
  - { variable: points, at: [5, 5], visible: false }
  - { variable: clock, at: [380, 5], visible: false }
  - { variable: result, style: large, at: [170, 150], visible: false }
stage:
  backdrops:
    [
      { file: ../art/lab-setup.svg, name: setup },
      { file: ../art/lab-run.svg, name: run },
      { file: ../art/lab-report.svg, name: report },
    ]
sprites:
  Field:
    x: -40
    y: 90
    costumes: [../art/lab-field.svg]
  Knob:
    y: 30
    costumes: [../art/lab-knob.svg]
  Tick:
    x: -90
    y: -35
    costumes: [{ file: ../art/lab-off.svg, name: off }, { file: ../art/lab-on.svg, name: on }]
  Menu:
    x: 130
    y: -35
    variables: { row: 0 }
    costume: Blue
    costumes:
      [
        { file: ../art/lab-red.svg, name: Red },
        { file: ../art/lab-green.svg, name: Green },
        { file: ../art/lab-blue.svg, name: Blue },
      ]
  Go:
    x: -20
    y: -120
    costumes: [{ file: ../art/lab-begin.svg, name: begin }, { file: ../art/lab-again.svg, name: again }]
  Specimen:
    visible: false
    variables: { worth: 0 }
    costumes:
      [
        { file: ../art/cube.svg, name: Redcube },
        { file: ../art/sphere.svg, name: Redsphere },
        { file: ../art/capsule.svg, name: Redcapsule },
        { file: ../art/green-cube.svg, name: Greencube },
        { file: ../art/green-sphere.svg, name: Greensphere },
        { file: ../art/green-capsule.svg, name: Greencapsule },
        { file: ../art/blue-cube.svg, name: Bluecube },
        { file: ../art/blue-sphere.svg, name: Bluesphere },
        { file: ../art/blue-capsule.svg, name: Bluecapsule },
      ]
  Assistant:
    x: -212
    y: -145
    variables: { hop: 0, angle: 0 }
    costumes: [../art/robot.svg]
