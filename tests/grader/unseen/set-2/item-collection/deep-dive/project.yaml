version: 1
variables:
  pearls: 0
  air: 0
  left: 0
monitors:
  - { variable: pearls, visible: false }
  - air
stage:
  backdrops:
    - ../art/menu.svg
    - ../art/sea.svg
sprites:
  Play:
    y: -60
    costumes:
      - ../art/button.svg
  Fish:
    visible: false
    costumes:
      - ../art/fish.svg
    sounds:
      - ../art/thud.wav
      - ../art/sad.wav
  Pearl:
    visible: false
    costumes:
      - ../art/coin.svg
    sounds:
      - ../art/pop.wav
  Urchin:
    visible: false
    costumes:
      - ../art/bomb.svg
  Jelly:
    visible: false
    costumes:
      - ../art/ghost.svg
