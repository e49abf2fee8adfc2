version: 1
variables: { zdrowie: 0, poziom: 0, zebrane: 0, woda: 0, baton: 0, stop: 0, krok: 0 }
monitors:
  - variable: poziom
    at: [380, 5]
  - variable: zdrowie
    at: [5, 5]
stage:
  sounds:
    - { file: ../art/theme.wav, name: theme }
    - { file: ../art/lose.wav, name: lose }
  backdrops:
    - { file: ../art/pl-title.svg, name: menu }
    - { file: ../art/pl-play.svg, name: plansza }
    - { file: ../art/pl-over.svg, name: koniec }
sprites:
  Kosz:
    x: 150
    y: 120
    costumes:
      - { file: ../art/bin.svg, name: bin }
  Smiec:
    costumes:
      - { file: ../art/bottle.svg, name: bottle }
      - { file: ../art/chocolate.svg, name: chocolate }
  Gracz:
    size: 120
    costumes:
      - { file: ../art/at.svg, name: at }
    sounds:
      - { file: ../art/blip.wav, name: blip }
  Szczur:
    costumes:
      - { file: ../art/rat.svg, name: rat }
  Wielki Ben:
    rotation: left-right
    costumes:
      - { file: ../art/ben.svg, name: ben }
  Woda:
    x: 220
    y: -110
    costumes:
      - { file: ../art/bottle.svg, name: bottle }
  Baton:
    x: 220
    y: -150
    costumes:
      - { file: ../art/chocolate.svg, name: chocolate }
  Graj:
    x: 140
    y: -120
    costumes:
      - { file: ../art/pl-start.svg, name: pl-start }
