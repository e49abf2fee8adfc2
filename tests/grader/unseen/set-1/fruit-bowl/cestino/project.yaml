version: 1
variables: { punteggio: 0 }
monitors: [punteggio]
stage:
  backdrops:
    - { file: ../art/meadow.svg, name: prato }
    - { file: ../art/game-over.svg, name: fine }
  sounds: [{ file: ../art/sad.wav, name: peccato }]
sprites:
  Cestino:
    y: -150
    size: 85
    costumes: [{ file: ../art/basket.svg, name: vimini }]
  Frutta:
    visible: false
    size: 110
    costumes:
      - { file: ../art/banana.svg, name: gialla }
      - { file: ../art/pear.svg, name: verde }
      - { file: ../art/apple.svg, name: rossa }
      - { file: ../art/plum.svg, name: viola }
    sounds:
      - { file: ../art/chime.wav, name: evviva }
      - { file: ../art/buzz.wav, name: splat }
