version: 1
variables:
  munten: 0
  tijd: 10
monitors:
  - munten
  - tijd
stage:
  backdrops:
    - { file: ../art/lawn.svg, name: gras }
sprites:
  Kever:
    x: -200
    y: -130
    costumes:
      - ../art/beetle.svg
    sounds:
      - { file: ../art/crash.wav, name: au }
      - { file: ../art/sad.wav, name: jammer }
      - { file: ../art/fanfare.wav, name: hoera }
  Munt:
    visible: false
    costumes:
      - ../art/coin.svg
    sounds:
      - { file: ../art/ding.wav, name: ping }
  Gevaar:
    variables: { 'soort': 0 }
    rotation: 'left-right'
    visible: false
    costumes:
      - { file: ../art/bomb.svg, name: bom }
      - { file: ../art/bat.svg, name: vleermuis }
