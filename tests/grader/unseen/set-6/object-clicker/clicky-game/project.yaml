version: 1
variables: { score: 0, time: 0, speed: 3, jump: 0 }
monitors:
  - score
  - time
  - { variable: speed, style: slider, min: 1, max: 5, at: [330, 5], visible: true }
stage:
  backdrops:
    [
      { file: ../art/clicky-1.svg, name: backdrop1 },
      { file: ../art/clicky-2.svg, name: backdrop2 },
      { file: ../art/clicky-3.svg, name: backdrop3 },
    ]
sprites:
  Sprite1:
    x: -200
    y: -130
    costumes: [{ file: ../art/bunny.svg, name: costume1 }]
  Sprite2:
    size: 130
    visible: false
    costumes: [{ file: ../art/cube.svg, name: costume1 }]
    sounds: [../art/pop.wav]
  Sprite3:
    size: 130
    visible: false
    costumes: [{ file: ../art/green-sphere.svg, name: costume1 }]
    sounds: [../art/pop.wav]
  Sprite4:
    size: 130
    visible: false
    costumes: [{ file: ../art/blue-capsule.svg, name: costume1 }]
    sounds: [../art/pop.wav]
  Sprite5:
    y: -20
    costumes: [{ file: ../art/go-blob.svg, name: costume1 }]
  Sprite6:
    y: -100
    visible: false
    costumes: [{ file: ../art/again-blob.svg, name: costume1 }]
