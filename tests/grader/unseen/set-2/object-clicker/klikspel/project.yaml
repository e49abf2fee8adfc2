version: 1
variables:
  punten: 0
  tijd: 0
  duur: 20
  snelheid: 3
  draaien: 0
  bezig: 0
  kleur: Rood
  t: 1
  n: 0
monitors:
  - variable: duur
    at:
      - 175
      - 95
  - variable: punten
    at:
      - 5
      - 5
    visible: false
  - variable: tijd
    at:
      - 360
      - 5
    visible: false
stage:
  backdrops:
    - file: ../art/klikspel-menu.svg
      name: menu
    - file: ../art/klikspel-field.svg
      name: field
    - file: ../art/klikspel-end.svg
      name: end
  sounds:
    - ../art/bell.wav
sprites:
  Kubus:
    visible: false
    sounds:
      - ../art/pop.wav
    costumes:
      - file: ../art/cube-red.svg
        name: Rood
      - file: ../art/cube-green.svg
        name: Groen
      - file: ../art/cube-blue.svg
        name: Blauw
  Bol:
    visible: false
    sounds:
      - ../art/pop.wav
    costumes:
      - file: ../art/sphere-red.svg
        name: Rood
      - file: ../art/sphere-green.svg
        name: Groen
      - file: ../art/sphere-blue.svg
        name: Blauw
  Capsule:
    visible: false
    sounds:
      - ../art/pop.wav
    costumes:
      - file: ../art/capsule-red.svg
        name: Rood
      - file: ../art/capsule-green.svg
        name: Groen
      - file: ../art/capsule-blue.svg
        name: Blauw
  duur knop:
    x: -140
    y: 75
    costumes:
      - file: ../art/klikspel-time.svg
        name: time
  Schuif:
    x: -120
    y: 10
    costumes:
      - file: ../art/knob.svg
        name: knob
    lists:
      labels:
        - Supertraag
        - Traag
        - Normaal
        - Snel
        - Supersnel
  Vinkje:
    x: -195
    y: -56
    costumes:
      - file: ../art/box-empty.svg
        name: box-empty
      - file: ../art/box-ticked.svg
        name: box-ticked
  Kleurmenu:
    x: 150
    y: 75
    costumes:
      - file: ../art/klikspel-shut-0.svg
        name: Rood
      - file: ../art/klikspel-shut-1.svg
        name: Groen
      - file: ../art/klikspel-shut-2.svg
        name: Blauw
  Rood:
    x: 150
    y: 42
    visible: false
    costumes:
      - file: ../art/klikspel-option-0.svg
        name: option-0
  Groen:
    x: 150
    y: 9
    visible: false
    costumes:
      - file: ../art/klikspel-option-1.svg
        name: option-1
  Blauw:
    x: 150
    y: -24
    visible: false
    costumes:
      - file: ../art/klikspel-option-2.svg
        name: option-2
  Startknop:
    y: -105
    costumes:
      - file: ../art/klikspel-start.svg
        name: start
  Opnieuw:
    y: -50
    visible: false
    costumes:
      - file: ../art/klikspel-again.svg
        name: again
  Kikker:
    x: -210
    y: -140
    costumes:
      - file: ../art/frog.svg
        name: frog
