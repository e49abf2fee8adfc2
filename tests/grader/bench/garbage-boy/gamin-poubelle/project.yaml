version: 1
variables: { moral: 100, étape: 1, ramassés: 0, eau: 0, choco: 0, allure: 3, gel: non }
monitors:
  - { variable: eau, at: [170, 333], visible: false }
  - { variable: choco, at: [370, 333], visible: false }
stage:
  backdrops: [../art/gamin-rue.svg]
  sounds: [{ file: ../art/tune.wav, name: musique }]
sprites:
  Mur: { x: -60, y: -40, costumes: [{ box: [24, 130], colour: '#507080' }] }
  Mur2: { x: 90, y: 50, costumes: [{ box: [130, 24], colour: '#507080' }] }
  Maison: { x: -205, y: 110, costumes: [../art/can.svg], sounds: [{ file: ../art/fanfare.wav, name: victoire }] }
  Eau: { x: -150, y: -90, costumes: [../art/bottle.svg], sounds: [{ file: ../art/blip.wav, name: pop }] }
  Eau2: { x: 100, y: 105, costumes: [../art/bottle.svg], sounds: [{ file: ../art/blip.wav, name: pop }] }
  Choco: { x: 30, y: -20, costumes: [../art/chocolate.svg], sounds: [{ file: ../art/blip.wav, name: pop }] }
  Choco2: { x: -130, y: 40, costumes: [../art/chocolate.svg], sounds: [{ file: ../art/blip.wav, name: pop }] }
  Rat: { visible: false, rotation: don't rotate, costumes: [../art/rat.svg] }
  Gros Ben: { visible: false, size: 180, rotation: don't rotate, costumes: [../art/rat-red.svg] }
  Gamin: { x: 200, y: -115, rotation: don't rotate, costumes: [../art/bag.svg] }
  Jauge: { x: -150, y: 163, costumes: [{ file: ../art/jauge.svg, centre: [0, 7] }] }
  Panneau:
    x: 180
    y: 163
    costumes:
      [
        ../art/niveau-1.svg,
        ../art/niveau-2.svg,
        ../art/niveau-3.svg,
        ../art/niveau-4.svg,
        ../art/niveau-5.svg,
        ../art/niveau-6.svg,
      ]
  Boire: { x: -115, y: -164, costumes: [../art/button-eau.svg] }
  Manger: { x: 85, y: -164, costumes: [../art/button-choco.svg] }
  Écran:
    costumes:
      - { file: ../art/gamin-regles.svg, name: règles }
      - { file: ../art/gamin-perdu.svg, name: perdu }
      - { file: ../art/gamin-bravo.svg, name: bravo }
  Jouer: { y: -80, costumes: [../art/button-jouer.svg] }
