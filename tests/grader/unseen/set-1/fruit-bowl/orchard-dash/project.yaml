version: 1
variables: { harvest: 0 }
monitors: [{ variable: harvest, style: large, visible: false }]
stage:
  backdrops:
    - { file: ../art/title.svg, name: menu }
    - { file: ../art/meadow.svg, name: orchard }
    - { file: ../art/game-over.svg, name: the end }
  sounds:
    - { file: ../art/buzz.wav, name: bruise }
    - { file: ../art/sad.wav, name: trombone }
sprites:
  PlayButton:
    y: -40
    costumes: [{ name: play, box: [130, 50], colour: orange, words: PLAY }]
  Crop:
    visible: false
    y: 175
    costumes: [../art/banana.svg, ../art/apple.svg, ../art/plum.svg, ../art/pear.svg]
    sounds: [{ file: ../art/chime.wav, name: sparkle }]
  Farmer:
    visible: false
    y: -150
    costumes: [../art/bowl.svg]
