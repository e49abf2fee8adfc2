version: 1
variables:
  Laune: 100
  Stufe: 0
  gesammelt: 0
  Starre: 0
  Tempo: 0
  läuft: 0
lists:
  Inventar: []
monitors:
  - list: Inventar
    at:
      - 385
      - 110
    size:
      - 90
      - 100
    visible: false
stage:
  backdrops:
    - file: ../art/muelljunge-title.svg
      name: title
    - file: ../art/muelljunge-street.svg
      name: street
  sounds:
    - ../art/alley-theme.wav
sprites:
  Kiste:
    costumes:
      - file: ../art/crate.svg
        name: crate
  Tonne:
    x: 205
    y: 120
    costumes:
      - file: ../art/bin.svg
        name: bin
  Flasche:
    costumes:
      - file: ../art/bottle.svg
        name: bottle
  Knopf Flasche:
    x: 140
    y: -162
    costumes:
      - file: ../art/slot-bottle.svg
        name: slot-bottle
  Schoki:
    costumes:
      - file: ../art/chocolate.svg
        name: chocolate
  Knopf Schoki:
    x: 200
    y: -162
    costumes:
      - file: ../art/slot-chocolate.svg
        name: slot-chocolate
  Ratte:
    costumes:
      - file: ../art/rat-side.svg
        name: rat-side
    rotation: don't rotate
  Ratte2:
    costumes:
      - file: ../art/rat-side.svg
        name: rat-side
    rotation: don't rotate
  Ratte3:
    costumes:
      - file: ../art/rat-side.svg
        name: rat-side
    rotation: don't rotate
  Ratte4:
    costumes:
      - file: ../art/rat-side.svg
        name: rat-side
    rotation: don't rotate
  Dicker Ben:
    costumes:
      - file: ../art/big-rat.svg
        name: big-rat
    rotation: don't rotate
  Junge:
    x: -210
    y: -120
    rotation: don't rotate
    costumes:
      - file: ../art/boy.svg
        name: boy
  Anzeige:
    visible: false
    costumes:
      - circle: 4
        colour: '#ffb000'
  Ende:
    visible: false
    costumes:
      - file: ../art/muelljunge-end.svg
        name: end
  Los:
    y: -80
    costumes:
      - file: ../art/muelljunge-button.svg
        name: button
