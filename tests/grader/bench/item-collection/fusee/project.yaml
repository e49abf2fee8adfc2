version: 1
variables: { points: 0, restantes: 6, vies: 3, temps: 30 }
monitors:
  - points
  - temps
  - { variable: vies, style: bar, max: 3, colour: '#e03030' }
stage:
  backdrops: [../art/night.svg]
sprites:
  Étoile:
    costumes:
      - { file: ../art/star.svg, name: jaune }
      - { file: ../art/green-star.svg, name: verte }
    sounds: [{ file: ../art/coin.wav, name: tinte }]
  Obstacle:
    visible: false
    variables: { vitesse: 0 }
    costumes:
      - { file: ../art/mine.svg, name: mine }
      - { file: ../art/comet.svg, name: comète }
  Fusée:
    costumes: [../art/rocket.svg]
    sounds: [{ file: ../art/crash.wav, name: choc }]
  Boum: { visible: false, costumes: [../art/blast.svg] }
  Bannière:
    costumes: [../art/appuie.svg, ../art/gagne.svg, ../art/perdu.svg]
    sounds:
      - { file: ../art/fanfare.wav, name: victoire }
      - { file: ../art/sad.wav, name: défaite }
