version: 1
variables: { さかな: 0, のこり: 10, けっか: '' }
monitors:
  - さかな
  - のこり
  - variable: けっか
    style: large
    at: [190, 160]
    visible: false
stage:
  backdrops:
    - { file: ../art/floor.svg, name: へや }
  sounds:
    - { file: ../art/fanfare.wav, name: やった }
sprites:
  ネコ:
    x: -200
    y: -150
    costumes: [../art/kitten.svg]
    sounds:
      - { file: ../art/crash.wav, name: ドン }
  さかな:
    costumes: [../art/fish.svg]
    sounds:
      - { file: ../art/pop.wav, name: ポン }
  サボテン:
    x: 80
    costumes: [../art/cactus.svg]
  おばけ:
    rotation: left-right
    x: 150
    y: 100
    costumes: [../art/ghost.svg]
