version: 1
variables: { durée: 20, vitesse: 3, rotation: 0, couleur: bleu, score: 0, temps: 20, en jeu: 0 }
monitors:
  - { variable: durée, style: text-field, at: [4, 20] }
  - { variable: vitesse, style: steps, steps: [Très lent, Lent, Normal, Rapide, Très rapide], at: [4, 65] }
  - { variable: rotation, style: checkbox, at: [4, 120] }
  - { variable: couleur, style: dropdown, options: [rouge, vert, bleu], at: [4, 155] }
  - { variable: score, at: [200, 5], visible: false }
  - { variable: temps, at: [370, 5], visible: false }
stage:
  backdrops:
    [
      { file: ../art/accueil.svg, name: accueil },
      { file: ../art/partie.svg, name: partie },
      { file: ../art/termine.svg, name: terminé },
    ]
sprites:
  Bouton:
    x: 80
    y: -40
    costumes: [../art/jouer.svg, ../art/rejouer.svg]
  Forme:
    visible: false
    size: 110
    variables: { type: 1, naissance: 0 }
    costumes:
      [
        { file: ../art/cube.svg, name: rouge1 },
        { file: ../art/sphere.svg, name: rouge2 },
        { file: ../art/capsule.svg, name: rouge3 },
        { file: ../art/green-cube.svg, name: vert1 },
        { file: ../art/green-sphere.svg, name: vert2 },
        { file: ../art/green-capsule.svg, name: vert3 },
        { file: ../art/blue-cube.svg, name: bleu1 },
        { file: ../art/blue-sphere.svg, name: bleu2 },
        { file: ../art/blue-capsule.svg, name: bleu3 },
      ]
  Grenouille:
    x: -160
    y: -155
    variables: { élan: 0 }
    costumes: [../art/frog.svg]
