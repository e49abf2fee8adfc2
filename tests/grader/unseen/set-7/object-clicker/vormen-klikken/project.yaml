version: 1
variables:
  {
    my variable: 0,
    tijd: 10,
    snelheid: 3,
    draaien: 0,
    kleur: rood,
    score: 9,
    over: 4,
    scherm: spel,
    wacht: 1,
    spring: 0,
  }
monitors:
  - variable: tijd
    style: text-field
    at: [20, 130]
    visible: false
  - variable: snelheid
    style: steps
    steps: [Super Slow, Slow, Normal, Fast, Super Fast]
    at: [20, 190]
    visible: false
  - variable: draaien
    style: checkbox
    at: [290, 130]
    visible: false
  - variable: kleur
    style: dropdown
    options: [rood, groen, blauw]
    at: [290, 190]
    visible: false
  - variable: score
    at: [5, 5]
    visible: true
  - variable: over
    at: [380, 5]
    visible: true
stage:
  backdrop: spel
  backdrops:
    - { file: ../art/back-725-vormen-klikken.svg, name: start }
    - { file: ../art/back-ffd.svg, name: spel }
    - { file: ../art/back-246-einde.svg, name: einde }
sprites:
  knop:
    y: -125
    visible: false
    costumes:
      - { file: ../art/sign-start-e62.svg, name: a }
      - { file: ../art/sign-opnieuw-26d.svg, name: b }
  vorm:
    variables: { soort: 0 }
    visible: false
    costumes:
      - { file: ../art/cube-d33-42x42.svg, name: cuberood }
      - { file: ../art/ball-d33-42x42.svg, name: sphererood }
      - { file: ../art/capsule-d33-25x58.svg, name: capsulerood }
      - { file: ../art/cube-2a4-42x42.svg, name: cubegroen }
      - { file: ../art/ball-2a4-42x42.svg, name: spheregroen }
      - { file: ../art/capsule-2a4-25x58.svg, name: capsulegroen }
      - { file: ../art/cube-26d-42x42.svg, name: cubeblauw }
      - { file: ../art/ball-26d-42x42.svg, name: sphereblauw }
      - { file: ../art/capsule-26d-25x58.svg, name: capsuleblauw }
    sounds: [../art/ding.wav]
  mannetje:
    x: 210
    y: -148
    costumes:
      - { file: ../art/man-222-30x50.svg, name: man }
