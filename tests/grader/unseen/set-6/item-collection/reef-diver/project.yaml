version: 1
variables: { Pearls: 0, Time: 25 }
monitors:
  - Pearls
  - Time
stage:
  backdrops: [../art/reef.svg]
sprites:
  Diver:
    costumes: [../art/diver.svg]
    sounds: [../art/thud.wav]
  Pearl:
    visible: false
    costumes: [../art/pearl.svg]
    sounds: [../art/ding.wav]
  Urchin:
    visible: false
    costumes: [../art/urchin.svg]
  Shark:
    visible: false
    costumes: [../art/shark.svg]
  Banner:
    visible: false
    costumes: [{ file: ../art/reef-over.svg, name: game over }, { file: ../art/reef-win.svg, name: you win }]
    sounds: [../art/sad.wav, ../art/yay.wav]
