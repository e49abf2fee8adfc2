version: 1
variables: { süre: 20, hız: 3, döndür: 0, renk: Kırmızı, puan: 0, kalan: 0, ara: 1, zıpla: 0 }
monitors:
  - variable: süre
    at: [40, 80]
    style: text-field
    caption: Süre (sn)
  - variable: hız
    at: [40, 140]
    style: steps
    steps: [Çok Yavaş, Yavaş, Normal, Hızlı, Çok Hızlı]
  - variable: döndür
    at: [280, 80]
    style: checkbox
  - variable: renk
    at: [280, 140]
    style: dropdown
    options: [Kırmızı, Yeşil, Mavi]
  - variable: puan
    at: [5, 5]
    visible: false
  - variable: kalan
    at: [380, 5]
    visible: false
stage:
  backdrops:
    - { file: ../art/tr-menu.svg, name: giriş }
    - { file: ../art/tr-play.svg, name: oyun }
    - { file: ../art/tr-end.svg, name: son }
sprites:
  Şekil:
    variables: { tür: 0 }
    size: 85
    visible: false
    costumes:
      - { file: ../art/cube-red.svg, name: cube-red }
      - { file: ../art/sphere-red.svg, name: sphere-red }
      - { file: ../art/capsule-red.svg, name: capsule-red }
      - { file: ../art/cube-green.svg, name: cube-green }
      - { file: ../art/sphere-green.svg, name: sphere-green }
      - { file: ../art/capsule-green.svg, name: capsule-green }
      - { file: ../art/cube-blue.svg, name: cube-blue }
      - { file: ../art/sphere-blue.svg, name: sphere-blue }
      - { file: ../art/capsule-blue.svg, name: capsule-blue }
  Kurbağa:
    costumes:
      - { file: ../art/frog.svg, name: frog }
  Başla:
    y: -100
    costumes:
      - { file: ../art/tr-start.svg, name: tr-start }
  Tekrar:
    y: -40
    visible: false
    costumes:
      - { file: ../art/tr-again.svg, name: tr-again }
