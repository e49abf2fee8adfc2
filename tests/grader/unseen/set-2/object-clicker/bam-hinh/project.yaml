version: 1
variables:
  điểm: 0
  còn lại: 0
  số giây: 15
  tốc độ: 3
  xoay: 0
  đang chơi: 0
  màu: Đỏ
  nhảy: 0
  n: 0
monitors:
  - variable: số giây
    style: text-field
    at:
      - 30
      - 90
  - variable: tốc độ
    style: steps
    steps:
      - Rất chậm
      - Chậm
      - Vừa
      - Nhanh
      - Rất nhanh
    at:
      - 30
      - 135
  - variable: xoay
    style: checkbox
    at:
      - 30
      - 220
  - variable: màu
    style: dropdown
    options:
      - Đỏ
      - Lục
      - Lam
    at:
      - 300
      - 90
  - variable: điểm
    at:
      - 5
      - 5
    visible: false
  - variable: còn lại
    at:
      - 360
      - 5
    visible: false
stage:
  backdrops:
    - file: ../art/bam-hinh-menu.svg
      name: menu
    - file: ../art/bam-hinh-field.svg
      name: field
    - file: ../art/bam-hinh-end.svg
      name: end
  sounds:
    - ../art/bell.wav
sprites:
  Khối:
    visible: false
    sounds:
      - ../art/pop.wav
    costumes:
      - file: ../art/cube-red.svg
        name: Đỏ
      - file: ../art/cube-green.svg
        name: Lục
      - file: ../art/cube-blue.svg
        name: Lam
  Cầu:
    visible: false
    sounds:
      - ../art/pop.wav
    costumes:
      - file: ../art/sphere-red.svg
        name: Đỏ
      - file: ../art/sphere-green.svg
        name: Lục
      - file: ../art/sphere-blue.svg
        name: Lam
  Nhộng:
    visible: false
    sounds:
      - ../art/pop.wav
    costumes:
      - file: ../art/capsule-red.svg
        name: Đỏ
      - file: ../art/capsule-green.svg
        name: Lục
      - file: ../art/capsule-blue.svg
        name: Lam
  Bắt đầu:
    y: -105
    costumes:
      - file: ../art/bam-hinh-start.svg
        name: start
  Chơi lại:
    y: -50
    visible: false
    costumes:
      - file: ../art/bam-hinh-again.svg
        name: again
  Thỏ:
    x: -210
    y: -140
    costumes:
      - file: ../art/rabbit.svg
        name: rabbit
