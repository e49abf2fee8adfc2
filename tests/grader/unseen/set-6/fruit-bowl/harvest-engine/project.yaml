version: 1
variables: { harvest: 10, dropped: 0, gravity: -55 }
lists: { events: [], keys: [left arrow, right arrow, a, d], steps: [-14, 14, -20, 20] }
monitors:
  - { variable: harvest, style: large }
stage:
  backdrops: [../art/dusk.svg]
sprites:
  Trug:
    y: -148
    variables: { i: 0 }
    costumes: [../art/trug.svg]
  Crop:
    visible: false
    costumes: [../art/apple.svg, ../art/banana.svg, ../art/pear.svg, ../art/melon.svg]
    sounds: [../art/chirp.wav]
  Cloud:
    x: 150
    y: 155
    costumes: [../art/cloud.svg]
  Referee:
    visible: false
    y: 20
    costumes: [../art/harvest-over.svg]
    sounds: [../art/wah.wav]
