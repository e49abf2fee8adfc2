version: 1
variables:
  {
    duur: 15,
    tempo: 3,
    draaien: 0,
    kleur: rood,
    staat: menu,
    klik: 0,
    was: 0,
    punten: 0,
    resttijd: 0,
    eindtijd: 0,
    teller: 0,
    plek: 0,
    uitslag: '',
  }
lists: { xs: [-170, 170, -150, 150], ys: [80, -40, -70, 90], kleuren: [rood, groen, cyaan, paars] }
monitors:
  - { variable: duur, style: text-field, at: [150, 85] }
  - { variable: tempo, style: steps, steps: [Supertraag, Traag, Normaal, Snel, Supersnel], at: [150, 130] }
  - { variable: draaien, style: checkbox, at: [150, 185] }
  - { variable: kleur, style: dropdown, options: [rood, groen, cyaan, paars], at: [150, 220] }
  - { variable: punten, at: [5, 5], visible: true }
  - { variable: resttijd, at: [360, 5], visible: true }
  - { variable: uitslag, style: large, at: [170, 150], visible: false }
stage:
  backdrops: [{ file: ../art/jacht-menu.svg, name: menu }, { file: ../art/jacht-einde.svg, name: einde }]
sprites:
  Knop:
    y: -115
    costumes: [{ file: ../art/jacht-start.svg, name: menu }, { file: ../art/jacht-opnieuw.svg, name: einde }]
  Vorm:
    visible: false
    variables: { leven: -1 }
    costumes:
      [
        { file: ../art/cube.svg, name: kubus },
        { file: ../art/sphere.svg, name: bol },
        { file: ../art/capsule.svg, name: capsule },
      ]
  Haas:
    x: 205
    y: -150
    variables: { springen: 0, vy: 0 }
    costumes: [../art/bunny.svg]
