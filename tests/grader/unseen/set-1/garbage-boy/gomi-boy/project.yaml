version: 1
variables: { げんき: 0, レベル: 0, うごく: 0, はやさ: 0, みず: 0, チョコ: 0, のこり: 0 }
monitors:
  - variable: レベル
    at: [5, 5]
  - variable: げんき
    at: [5, 32]
    visible: false
stage:
  sounds:
    - { file: ../art/theme.wav, name: theme }
  backdrops:
    - { file: ../art/ja-title.svg, name: タイトル }
    - { file: ../art/ja-play.svg, name: ゲーム }
    - { file: ../art/ja-over.svg, name: おわり }
sprites:
  かべ:
    costumes:
      - { file: ../art/walls.svg, name: walls }
  ゴミばこ:
    x: 210
    y: 135
    costumes:
      - { file: ../art/bin.svg, name: bin }
  ボトル:
    costumes:
      - { file: ../art/bottle.svg, name: bottle }
    sounds:
      - { file: ../art/blip.wav, name: blip }
  いたチョコ:
    costumes:
      - { file: ../art/chocolate.svg, name: chocolate }
    sounds:
      - { file: ../art/blip.wav, name: blip }
  ボーイ:
    x: -205
    y: -140
    costumes:
      - { file: ../art/boy.svg, name: boy }
  ネズミ1:
    rotation: don't rotate
    costumes:
      - { file: ../art/rat.svg, name: rat }
  ネズミ2:
    rotation: don't rotate
    costumes:
      - { file: ../art/rat.svg, name: rat }
  ネズミ3:
    rotation: don't rotate
    costumes:
      - { file: ../art/rat.svg, name: rat }
  ボス:
    rotation: don't rotate
    visible: false
    costumes:
      - { file: ../art/ben.svg, name: ben }
  アイテム1:
    x: 120
    y: -158
    costumes:
      - { file: ../art/bottle.svg, name: bottle }
  アイテム2:
    x: 165
    y: -158
    costumes:
      - { file: ../art/chocolate.svg, name: chocolate }
  スタート:
    y: -60
    costumes:
      - { file: ../art/en-start.svg, name: en-start }
