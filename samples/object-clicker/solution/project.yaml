version: 1
assignment: object-clicker
variables:
  duration: 20
  speed: 3
  colour: Orange
  tilt: 0
  round length: 20
  time left: 20
  next spawn: 0
  score: 0
  last points: 1
  goal: 20
  progress: 0
  final score: 0
  goal message: ''
lists:
  gaps: [2, 1.5, 1, 0.7, 0.45]
  kinds: [cube, sphere, capsule]
  colours: [Red, Orange, Yellow, Green, Blue, Pink]
monitors:
  # Scratch has no text field or dropdown, so there they are sliders.
  - {
      variable: duration,
      style: text-field,
      caption: Seconds to play,
      at: [122, 226],
      fallback: slider,
      min: 1,
      max: 60,
    }
  - variable: speed
    style: steps
    caption: Speed
    steps: [Super Slow, Slow, Normal, Fast, Super Fast]
    at: [12, 302]
    size: [156, 0]
  - variable: colour
    style: dropdown
    caption: Colour
    options: [Red, Orange, Yellow, Green, Blue, Pink]
    at: [178, 302]
    fallback: slider
    min: 1
    max: 6
  - { variable: tilt, style: checkbox, caption: Random rotation, at: [328, 313] }
  - { variable: score, style: label, caption: Score, at: [12, 8], size: [130, 0], visible: false }
  - { variable: time left, style: label, caption: Time, at: [175, 8], size: [130, 0], visible: false }
  - { variable: goal, style: label, caption: Goal, at: [338, 8], size: [130, 0], visible: false }
  - {
      variable: progress,
      style: bar,
      caption: '% of the goal',
      colour: '#00b85c',
      at: [12, 308],
      size: [156, 0],
      visible: false,
    }
  - {
      variable: final score,
      style: label,
      caption: Your score,
      at: [140, 188],
      size: [200, 0],
      fallback: large,
      visible: false,
    }
  - { variable: goal message, style: label, at: [140, 228], size: [200, 0], visible: false }
stage:
  backdrops:
    - { file: art/start-screen.svg, name: start screen }
    - art/showroom.svg
    - { file: art/goal-reached.svg, name: goal reached }
    - { file: art/goal-missed.svg, name: goal missed }
  sounds:
    - { file: sounds/bubble-pop.wav, name: music }
    - sounds/tick.wav
sprites:
  Object:
    visible: false
    layer: 2
    variables: { points: 1 }
    costumes:
      - { file: art/cube-red.svg, name: Red cube }
      - { file: art/cube-orange.svg, name: Orange cube }
      - { file: art/cube-yellow.svg, name: Yellow cube }
      - { file: art/cube-green.svg, name: Green cube }
      - { file: art/cube-blue.svg, name: Blue cube }
      - { file: art/cube-pink.svg, name: Pink cube }
      - { file: art/sphere-red.svg, name: Red sphere }
      - { file: art/sphere-orange.svg, name: Orange sphere }
      - { file: art/sphere-yellow.svg, name: Yellow sphere }
      - { file: art/sphere-green.svg, name: Green sphere }
      - { file: art/sphere-blue.svg, name: Blue sphere }
      - { file: art/sphere-pink.svg, name: Pink sphere }
      - { file: art/capsule-red.svg, name: Red capsule }
      - { file: art/capsule-orange.svg, name: Orange capsule }
      - { file: art/capsule-yellow.svg, name: Yellow capsule }
      - { file: art/capsule-green.svg, name: Green capsule }
      - { file: art/capsule-blue.svg, name: Blue capsule }
      - { file: art/capsule-pink.svg, name: Pink capsule }
  Pop:
    visible: false
    layer: 1
    costumes:
      - { file: art/plus-1.svg, name: plus 1 }
      - { file: art/plus-2.svg, name: plus 2 }
      - { file: art/plus-3.svg, name: plus 3 }
    sounds: [sounds/pop.wav, sounds/collect.wav, sounds/coin.wav]
  Robot:
    x: -192
    y: -52
    costumes:
      - { file: art/jumping-robot-stand.svg, name: stand }
      - { file: art/jumping-robot-crouch.svg, name: crouch }
      - { file: art/jumping-robot-jump.svg, name: jump }
      - { file: art/jumping-robot-cheer.svg, name: cheer }
    sounds:
      - sounds/ta-da.wav
      - { file: sounds/time-up.wav, name: time up }
  Start:
    x: 130
    y: -73
    costumes:
      - { file: art/start-button-up.svg, name: up }
      - { file: art/start-button-hover.svg, name: hover }
    sounds: [sounds/click.wav]
  Play Again:
    y: -143
    visible: false
    costumes:
      - { file: art/play-again-button-up.svg, name: up }
      - { file: art/play-again-button-hover.svg, name: hover }
    sounds: [sounds/click.wav]
