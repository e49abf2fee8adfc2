version: 1
variables: { moral: 0, niveau: 0, eau: 0, choco: 0, gel: 0, vitesse: 0 }
monitors:
  - variable: moral
    at: [5, 5]
    visible: false
  - variable: niveau
    at: [130, 5]
    visible: false
  - variable: eau
    at: [120, 328]
    visible: false
  - variable: choco
    at: [260, 328]
    visible: false
stage:
  sounds:
    - { file: ../art/loop.wav, name: loop }
  backdrops:
    - { file: ../art/fr-play.svg, name: fr-play }
sprites:
  Mur:
    x: -5
    y: 0
    costumes:
      - { file: ../art/crate.svg, name: crate }
  Poubelle:
    x: 212
    y: 0
    costumes:
      - { file: ../art/can.svg, name: can }
  Eau:
    costumes:
      - { file: ../art/bottle.svg, name: bottle }
    sounds:
      - { file: ../art/blip.wav, name: blip }
  Choco:
    costumes:
      - { file: ../art/chocolate.svg, name: chocolate }
    sounds:
      - { file: ../art/blip.wav, name: blip }
  Gars:
    variables: { ax: 0, ay: 0 }
    costumes:
      - { file: ../art/at.svg, name: at }
  Rat:
    variables: { dy: 0, colonne: 0 }
    costumes:
      - { file: ../art/rat-round.svg, name: rat-round }
  Gros Ben:
    rotation: don't rotate
    costumes:
      - { file: ../art/ben.svg, name: ben }
  Sac eau:
    x: -135
    y: -160
    costumes:
      - { file: ../art/bottle.svg, name: bottle }
  Sac choco:
    x: 0
    y: -160
    costumes:
      - { file: ../art/chocolate.svg, name: chocolate }
  Écran:
    costumes:
      - { file: ../art/fr-title.svg, name: titre }
      - { file: ../art/fr-over.svg, name: perdu }
    sounds:
      - { file: ../art/lose.wav, name: lose }
  Bouton:
    y: -70
    costumes:
      - { file: ../art/fr-start.svg, name: fr-start }
