version: 1
variables: { Treffer: 0, Restzeit: 25, Zustand: Menü }
monitors: [Treffer, Restzeit]
stage:
  backdrops:
    - { file: ../art/ruins.svg, name: Stadt }
    - { file: ../art/night-lost.svg, name: verloren }
    - { file: ../art/night-won.svg, name: gewonnen }
  sounds:
    - { file: ../art/theme.wav, name: Musik }
    - { file: ../art/fanfare.wav, name: Tusch }
sprites:
  Wächter:
    variables: { Blick: vorn }
    costumes:
      - { file: ../art/guard-front.svg, name: vorn }
      - { file: ../art/guard-back.svg, name: hinten }
      - { file: ../art/guard-left.svg, name: links }
      - { file: ../art/guard-right.svg, name: rechts }
      - { file: ../art/guard-firing.svg, name: Schuss }
    sounds: [{ file: ../art/sad.wav, name: Schrei }]
  Untoter:
    visible: false
    costumes:
      - { file: ../art/ghoul-right.svg, name: nach rechts }
      - { file: ../art/ghoul-left.svg, name: nach links }
    sounds: [{ file: ../art/groan.wav, name: Stöhnen }]
  Knopf: { y: -90, costumes: [../art/los.svg] }
  Visier:
    visible: false
    costumes: [../art/solid-sight.svg]
    sounds: [{ file: ../art/bang.wav, name: Peng }]
