version: 1
variables: { Perlen: 4, Luft: 12, übrig: 3 }
monitors: [Perlen, Luft]
stage:
  backdrops:
    - { file: ../art/sea.svg, name: Meer }
sprites:
  Taucher:
    rotation: don't rotate
    x: -190
    costumes:
      - { file: ../art/diver-right.svg, name: rechts }
      - { file: ../art/diver-left.svg, name: links }
      - { file: ../art/diver-up.svg, name: oben }
      - { file: ../art/diver-down.svg, name: unten }
    sounds:
      - { file: ../art/buzz.wav, name: Autsch }
  Perle:
    visible: false
    costumes: [../art/pearl.svg]
    sounds:
      - { file: ../art/pop.wav, name: Plopp }
  Seeigel:
    visible: false
    costumes: [../art/mine.svg]
  Hai:
    visible: false
    rotation: left-right
    costumes: [../art/shark.svg]
  Schild:
    visible: false
    costumes: [../art/verloren.svg, ../art/gewonnen.svg]
    sounds:
      - { file: ../art/sad.wav, name: traurig }
      - { file: ../art/fanfare.wav, name: Jubel }
