version: 1
variables: { Zeit: 25, Punkte: 0, Ende: 0, Nachricht: '' }
monitors: [Zeit, Punkte, { variable: Nachricht, visible: false, at: [80, 150] }]
stage:
  sounds:
    [
      { file: ../art/dirge.wav, name: Musik },
      { file: ../art/win.wav, name: Jubel },
      { file: ../art/lose.wav, name: Aua },
    ]
sprites:
  Figur1:
    size: 130
    costumes: [{ file: ../art/ranger.svg, name: Kostüm1 }, { file: ../art/ranger-fire.svg, name: Kostüm2 }]
    sounds: [{ file: ../art/shot.wav, name: Peng }]
  Untoter:
    size: 140
    costumes: [../art/crawler.svg]
    sounds: [{ file: ../art/splat.wav, name: Matsch }]
  Fadenkreuz:
    size: 150
    costumes: [../art/target.svg]
