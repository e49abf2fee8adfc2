version: 1
variables: { mode: menu, victimes: 0, départ: 0, chrono: 20 }
monitors: [chrono, victimes]
stage:
  backdrops: [../art/titre.svg, { file: ../art/city.svg, name: ruines }]
  sounds: [{ file: ../art/dirge.wav, name: thème }]
sprites:
  Héroïne:
    variables: { vx: 0, vy: 0 }
    costumes: [{ file: ../art/ranger.svg, name: repos }, { file: ../art/ranger-fire.svg, name: tir }]
    sounds: [{ file: ../art/shot.wav, name: pan }]
  Entité:
    variables: { rôle: usine, a: 0, appuyé: 0 }
    costumes:
      [
        { file: ../art/ring.svg, name: viseur },
        { file: ../art/crawler.svg, name: mort },
        { file: ../art/blast.svg, name: éclat },
      ]
    sounds: [{ file: ../art/bite.wav, name: morsure }, { file: ../art/splat.wav, name: splotch }]
  Panneau:
    costumes: [../art/perdu.svg, { file: ../art/gagne.svg, name: gagné }]
    sounds: [{ file: ../art/lose.wav, name: glas }, { file: ../art/win.wav, name: fanfare }]
