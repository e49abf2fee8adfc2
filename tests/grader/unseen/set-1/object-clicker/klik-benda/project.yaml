version: 1
variables: { durasi: 15, kecepatan: 3, putar: 0, warna: merah, skor: 0, waktu: 0, acak: 0 }
monitors:
  - variable: durasi
    at: [150, 70]
    style: text-field
  - variable: kecepatan
    at: [150, 112]
    style: slider
    min: 1
    max: 5
  - variable: putar
    at: [150, 170]
    style: checkbox
  - variable: warna
    at: [150, 210]
    style: dropdown
    options: [merah, hijau, biru]
  - variable: skor
    at: [5, 5]
    visible: false
  - variable: waktu
    at: [5, 32]
    visible: false
stage:
  backdrops:
    - { file: ../art/id-menu.svg, name: awal }
    - { file: ../art/id-play.svg, name: main }
sprites:
  Kubus:
    x: -130
    y: 0
    size: 130
    costumes:
      - { file: ../art/cube-red.svg, name: merah }
      - { file: ../art/cube-green.svg, name: hijau }
      - { file: ../art/cube-blue.svg, name: biru }
  Bola:
    x: 0
    y: 0
    size: 130
    costumes:
      - { file: ../art/sphere-red.svg, name: merah }
      - { file: ../art/sphere-green.svg, name: hijau }
      - { file: ../art/sphere-blue.svg, name: biru }
  Kapsul:
    x: 130
    y: 0
    size: 130
    costumes:
      - { file: ../art/capsule-red.svg, name: merah }
      - { file: ../art/capsule-green.svg, name: hijau }
      - { file: ../art/capsule-blue.svg, name: biru }
  Katak:
    costumes:
      - { file: ../art/frog.svg, name: frog }
  Mulai:
    x: 160
    y: -120
    costumes:
      - { file: ../art/id-start.svg, name: id-start }
  Layar:
    visible: false
    costumes:
      - { file: ../art/id-end.svg, name: id-end }
  Lagi:
    y: -50
    visible: false
    costumes:
      - { file: ../art/id-again.svg, name: id-again }
