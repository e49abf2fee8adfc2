version: 1
variables: { étoiles: 0, temps: 30 }
monitors:
  - étoiles
  - temps
stage:
  backdrops: [../art/ciel.svg]
sprites:
  Fusée:
    y: -160
    costumes: [../art/fusee.svg]
    sounds:
      [
        { file: ../art/zap.wav, name: boum },
        { file: ../art/sad.wav, name: perdu },
        { file: ../art/yay.wav, name: bravo },
      ]
  Étoile:
    costumes: [../art/etoile.svg]
    sounds: [../art/ding.wav]
  Étoile2:
    costumes: [../art/etoile.svg]
    sounds: [../art/ding.wav]
  Étoile3:
    costumes: [../art/etoile.svg]
    sounds: [../art/ding.wav]
  Étoile4:
    costumes: [../art/etoile.svg]
    sounds: [../art/ding.wav]
  Trou noir:
    costumes: [../art/trou.svg]
  Météore:
    costumes: [../art/meteore.svg]
