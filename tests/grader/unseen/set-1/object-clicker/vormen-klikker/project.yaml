version: 1
variables: { duur: 15, snelheid: 3, stand: Normaal, draai: nee, kleur: rood, punten: 0, tijd: 0, welke: 0 }
lists:
  standen: [Supertraag, Traag, Normaal, Snel, Supersnel]
monitors:
  - variable: duur
    at: [200, 75]
  - variable: snelheid
    at: [40, 120]
    style: slider
    min: 1
    max: 5
  - variable: stand
    at: [190, 125]
  - variable: kleur
    at: [340, 30]
  - variable: punten
    at: [5, 5]
    visible: false
  - variable: tijd
    at: [390, 5]
    visible: false
stage:
  sounds:
    - { file: ../art/pop.wav, name: pop }
  backdrops:
    - { file: ../art/nl-menu.svg, name: menu }
    - { file: ../art/nl-play.svg, name: spel }
    - { file: ../art/nl-end.svg, name: einde }
sprites:
  Kubus:
    variables: { kloon: 0 }
    costumes:
      - { file: ../art/cube-red.svg, name: rood }
      - { file: ../art/cube-green.svg, name: groen }
      - { file: ../art/cube-blue.svg, name: blauw }
  Bol:
    variables: { kloon: 0 }
    costumes:
      - { file: ../art/sphere-red.svg, name: rood }
      - { file: ../art/sphere-green.svg, name: groen }
      - { file: ../art/sphere-blue.svg, name: blauw }
  Capsule:
    variables: { kloon: 0 }
    costumes:
      - { file: ../art/capsule-red.svg, name: rood }
      - { file: ../art/capsule-green.svg, name: groen }
      - { file: ../art/capsule-blue.svg, name: blauw }
  Kikker:
    costumes:
      - { file: ../art/frog.svg, name: frog }
  Tijdknop:
    x: -130
    y: 92
    costumes:
      - { file: ../art/nl-time.svg, name: nl-time }
  Vinkje:
    x: -180
    y: -22
    costumes:
      - { file: ../art/unticked.svg, name: nee }
      - { file: ../art/ticked.svg, name: ja }
  Kleurmenu:
    x: 160
    y: 95
    costumes:
      - { file: ../art/nl-colour.svg, name: nl-colour }
  Rood:
    x: 160
    y: 67
    visible: false
    costumes:
      - { file: ../art/nl-red.svg, name: nl-red }
  Groen:
    x: 160
    y: 39
    visible: false
    costumes:
      - { file: ../art/nl-green.svg, name: nl-green }
  Blauw:
    x: 160
    y: 11
    visible: false
    costumes:
      - { file: ../art/nl-blue.svg, name: nl-blue }
  Begin:
    y: -110
    costumes:
      - { file: ../art/nl-start.svg, name: nl-start }
  Opnieuw:
    y: -50
    visible: false
    costumes:
      - { file: ../art/nl-again.svg, name: nl-again }
