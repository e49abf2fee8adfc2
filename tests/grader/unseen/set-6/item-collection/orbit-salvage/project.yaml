version: 1
variables: { phase: title, cargo: 0, hull: 3, oxygen: 40 }
monitors:
  - { variable: cargo, at: [5, 5] }
  - { variable: oxygen, at: [190, 5] }
  - { variable: hull, style: bar, max: 3, colour: '#e03030', at: [340, 5] }
stage:
  backdrops:
    [
      { file: ../art/briefing.svg, name: briefing },
      { file: ../art/orbit.svg, name: orbit },
      { file: ../art/orbit-win.svg, name: success },
      { file: ../art/orbit-over.svg, name: failure },
    ]
  sounds: [{ file: ../art/yay.wav, name: success }, { file: ../art/sad.wav, name: failure }]
sprites:
  Ship:
    visible: false
    variables: { v: 0 }
    costumes: [../art/ship.svg]
  Debris:
    visible: false
    variables: { kind: '' }
    costumes: [../art/pod.svg, ../art/mine.svg, ../art/comet.svg, ../art/blast.svg]
    sounds: [../art/blip.wav, ../art/zap.wav]
