version: 1
variables: { snacks: 5, best: 0 }
monitors:
  - snacks
  - best
stage:
  backdrops: [../art/menu.svg, ../art/moon.svg]
sprites:
  ufo:
    x: -60
    y: -135
    costumes: [../art/ufo.svg]
    sounds: [{ file: ../art/wah.wav, name: power down }]
  food:
    visible: false
    costumes: [../art/melon.svg, ../art/orange.svg, ../art/grapes.svg, ../art/apple.svg, ../art/banana.svg]
    sounds: [{ file: ../art/chirp.wav, name: yum }, { file: ../art/buzz.wav, name: error }]
  play:
    costumes: [../art/play.svg]
