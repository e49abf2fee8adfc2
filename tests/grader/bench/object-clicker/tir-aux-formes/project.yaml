version: 1
variables: { résultat: 0, chrono: 0, vitesse: 3, rotation: 0, teinte: 0, tirage: 0, délai: 1 }
monitors:
  - { variable: vitesse, style: slider, min: 1, max: 5, at: [40, 115] }
  - { variable: rotation, style: slider, min: 0, max: 1, at: [40, 170] }
  - { variable: résultat, style: large, at: [215, 170], visible: false }
  - { variable: total, sprite: Arbitre, at: [5, 5], visible: false }
  - { variable: chrono, style: large, at: [420, 5], visible: false }
sprites:
  Sprite1: { visible: false, costumes: [{ file: ../art/capsule-blue.svg, name: costume1 }] }
  Sprite2: { visible: false, costumes: [{ file: ../art/cube-blue.svg, name: costume1 }] }
  Sprite3: { visible: false, costumes: [{ file: ../art/sphere-blue.svg, name: costume1 }] }
  Rideau:
    costumes: [{ file: ../art/tir-accueil.svg, name: accueil }, { file: ../art/tir-fin.svg, name: fin }]
  Palette:
    x: -130
    y: -75
    costumes:
      - { name: bleu, box: [180, 30], colour: '#2020e0', words: 'Couleur : bleu' }
      - { name: violet, box: [180, 30], colour: '#c020c0', words: 'Couleur : violet' }
      - { name: rouge, box: [180, 30], colour: '#e02020', words: 'Couleur : rouge' }
      - { name: jaune, box: [180, 30], colour: '#c0c020', words: 'Couleur : jaune' }
  Bouton:
    x: 70
    y: -90
    costumes:
      - { name: commencer, box: [150, 44], colour: '#d04080', words: Commencer }
      - { name: rejouer, box: [150, 44], colour: '#d04080', words: Rejouer }
  Arbitre: { x: 215, y: -150, costumes: [../art/robot.svg], variables: { total: 0, élan: 0, actif: non } }
