version: 1
variables:
  moral: 30
  niveau: 0
  ramassé: 0
  figé: 0
  vitesse: 0
  en jeu: 0
  tablettes: 0
  eaux: 0
monitors:
  - variable: niveau
    visible: false
    at:
      - 190
      - 5
  - variable: eaux
    visible: false
    style: large
    at:
      - 355
      - 300
  - variable: tablettes
    visible: false
    style: large
    at:
      - 415
      - 300
stage:
  backdrops:
    - file: ../art/garcon-poubelle-title.svg
      name: title
    - file: ../art/garcon-poubelle-street.svg
      name: street
  sounds:
    - ../art/sewer-loop.wav
    - ../art/crash.wav
sprites:
  Maison:
    x: 205
    y: 120
    costumes:
      - file: ../art/bin.svg
        name: bin
  Bouteille:
    costumes:
      - file: ../art/bottle.svg
        name: bottle
    sounds:
      - ../art/blip.wav
  case eau:
    x: 140
    y: -162
    costumes:
      - file: ../art/slot-bottle.svg
        name: slot-bottle
    sounds:
      - ../art/blip.wav
  Chocolat:
    costumes:
      - file: ../art/chocolate.svg
        name: chocolate
    sounds:
      - ../art/blip.wav
  case chocolat:
    x: 200
    y: -162
    costumes:
      - file: ../art/slot-chocolate.svg
        name: slot-chocolate
    sounds:
      - ../art/blip.wav
  Rat:
    costumes:
      - file: ../art/rat-top.svg
        name: rat-top
    rotation: don't rotate
    variables:
      i: 0
      copy: 0
  Gros Ben:
    costumes:
      - file: ../art/big-rat.svg
        name: big-rat
    rotation: don't rotate
  Garçon:
    x: -210
    y: -120
    rotation: don't rotate
    sounds:
      - ../art/blip.wav
    costumes:
      - file: ../art/bag-boy.svg
        name: bag-boy
  Bouton:
    y: -80
    costumes:
      - file: ../art/garcon-poubelle-button.svg
        name: button
