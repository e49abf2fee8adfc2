version: 1
variables:
  げんき: 5
  レベル: 0
  ひろった: 0
  とまる: 0
  はやさ: 0
  プレイ: 0
  チョコのかず: 0
  ボトルのかず: 0
monitors:
  - variable: レベル
    visible: false
    at:
      - 190
      - 5
stage:
  backdrops:
    - file: ../art/gomi-boy-title.svg
      name: title
    - file: ../art/gomi-boy-street.svg
      name: street
  sounds:
    - ../art/sewer-loop.wav
    - ../art/crash.wav
sprites:
  かべ:
    costumes:
      - file: ../art/gomi-boy-walls.svg
        name: walls
  いえ:
    x: 205
    y: 120
    costumes:
      - file: ../art/bin.svg
        name: bin
  ボトル:
    costumes:
      - file: ../art/bottle.svg
        name: bottle
    sounds:
      - ../art/blip.wav
  ボトルボタン:
    x: 140
    y: -162
    costumes:
      - file: ../art/slot-bottle.svg
        name: slot-bottle
    sounds:
      - ../art/blip.wav
  チョコ:
    costumes:
      - file: ../art/chocolate.svg
        name: chocolate
    sounds:
      - ../art/blip.wav
  チョコボタン:
    x: 200
    y: -162
    costumes:
      - file: ../art/slot-chocolate.svg
        name: slot-chocolate
    sounds:
      - ../art/blip.wav
  ネズミ:
    costumes:
      - file: ../art/rat-top.svg
        name: rat-top
    rotation: don't rotate
  ネズミ2:
    costumes:
      - file: ../art/rat-top.svg
        name: rat-top
    rotation: don't rotate
  ネズミ3:
    costumes:
      - file: ../art/rat-top.svg
        name: rat-top
    rotation: don't rotate
  ビッグベン:
    costumes:
      - file: ../art/big-rat.svg
        name: big-rat
    rotation: don't rotate
  ゴミくん:
    x: -210
    y: -120
    rotation: don't rotate
    sounds:
      - ../art/blip.wav
    costumes:
      - file: ../art/bag-boy.svg
        name: bag-boy
  ハート:
    x: -175
    y: 165
    costumes:
      - file: ../art/hearts-0.svg
        name: hearts-0
      - file: ../art/hearts-1.svg
        name: hearts-1
      - file: ../art/hearts-2.svg
        name: hearts-2
      - file: ../art/hearts-3.svg
        name: hearts-3
      - file: ../art/hearts-4.svg
        name: hearts-4
      - file: ../art/hearts-5.svg
        name: hearts-5
  おわり:
    visible: false
    costumes:
      - file: ../art/gomi-boy-end.svg
        name: end
  スタート:
    y: -80
    costumes:
      - file: ../art/gomi-boy-button.svg
        name: button
