version: 1
variables:
  puan: 0
  kalan: 0
  süre: 25
  hız: 3
  döndür: 0
  oyunda: 0
  renk: Kırmızı
  t: 1
monitors:
  - variable: süre
    style: text-field
    at:
      - 30
      - 90
  - variable: hız
    style: slider
    min: 1
    max: 5
    at:
      - 30
      - 135
  - variable: döndür
    style: checkbox
    at:
      - 30
      - 220
  - variable: renk
    style: dropdown
    options:
      - Kırmızı
      - Yeşil
      - Mavi
    at:
      - 300
      - 90
  - variable: puan
    at:
      - 5
      - 5
    visible: false
  - variable: kalan
    at:
      - 360
      - 5
    visible: false
stage:
  backdrops:
    - file: ../art/sekil-avi-menu.svg
      name: menu
    - file: ../art/sekil-avi-field.svg
      name: field
    - file: ../art/sekil-avi-end.svg
      name: end
  sounds:
    - ../art/bell.wav
sprites:
  Şekil:
    visible: false
    variables:
      k: 0
    sounds:
      - ../art/pop.wav
    costumes:
      - file: ../art/cube-red.svg
        name: Kırmızı1
      - file: ../art/cube-green.svg
        name: Yeşil1
      - file: ../art/cube-blue.svg
        name: Mavi1
      - file: ../art/sphere-red.svg
        name: Kırmızı2
      - file: ../art/sphere-green.svg
        name: Yeşil2
      - file: ../art/sphere-blue.svg
        name: Mavi2
      - file: ../art/capsule-red.svg
        name: Kırmızı3
      - file: ../art/capsule-green.svg
        name: Yeşil3
      - file: ../art/capsule-blue.svg
        name: Mavi3
  Başla:
    y: -105
    costumes:
      - file: ../art/sekil-avi-start.svg
        name: start
  Tekrar:
    y: -50
    visible: false
    costumes:
      - file: ../art/sekil-avi-again.svg
        name: again
  Zıpzıp:
    x: -210
    y: -140
    costumes:
      - file: ../art/rabbit.svg
        name: rabbit
