version: 1
variables:
  { stan: menu, poziom: 0, humor: 100, czas świata: 1, turbo do: 0, mróz do: 0, komunikat: '', zebrane: 0, licznik: 0 }
lists: { plecak: [] }
monitors:
  [
    { variable: humor, at: [6, 6] },
    { variable: poziom, at: [380, 6] },
    { variable: komunikat, style: large, visible: false, at: [190, 160] },
  ]
stage:
  backdrops: [../art/pomoc.svg, ../art/ulica.svg]
  sounds: [{ file: ../art/squeak.wav, name: pisk }, { file: ../art/level-up.wav, name: fanfara }]
sprites:
  Kontener:
    costumes: [../art/dumpster.svg]
  Kosz:
    x: 0
    y: 135
    costumes: [../art/can.svg]
  Bohater:
    size: 80
    costumes: [../art/bag.svg]
  Szczur:
    rotation: "don't rotate"
    variables: { i: 0, wiek: 0, cx: 0, cy: 0 }
    costumes: [{ file: ../art/rat.svg, name: zwykły }, { file: ../art/big-ben.svg, name: Ben }]
  Śmieć:
    variables: { numer: -1 }
    costumes: [{ file: ../art/bottle.svg, name: butelka }, { file: ../art/chocolate.svg, name: czekolada }]
    sounds: [{ file: ../art/blip.wav, name: pik }]
  Przycisk:
    x: 130
    y: -120
    costumes: [../art/start.svg]
