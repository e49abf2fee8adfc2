version: 1
variables: { Perlen: 0, Luft: 20, Vorrat: 20, läuft: 0 }
monitors: [Perlen, Luft]
stage:
  backdrops:
    - { file: ../art/sea-title.svg, name: Titel }
    - { file: ../art/sea.svg, name: Meer }
    - { file: ../art/sea-won.svg, name: Sieg }
    - { file: ../art/sea-lost.svg, name: Ende }
  sounds:
    - { file: ../art/fanfare.wav, name: Jubel }
    - { file: ../art/sad.wav, name: Schade }
sprites:
  Fisch:
    x: -200
    costumes:
      - { file: ../art/fish-right.svg, name: rechts }
      - { file: ../art/fish-left.svg, name: links }
      - { file: ../art/fish-up.svg, name: oben }
      - { file: ../art/fish-down.svg, name: unten }
    sounds: [{ file: ../art/ouch.wav, name: Aua }]
  Perle:
    visible: false
    costumes:
      - { file: ../art/pearl.svg, name: weiß }
      - { file: ../art/golden-pearl.svg, name: gold }
    sounds: [{ file: ../art/plop.wav, name: Blubb }]
  Seeigel: { visible: false, costumes: [../art/urchin.svg] }
  Qualle: { visible: false, costumes: [../art/jellyfish.svg] }
