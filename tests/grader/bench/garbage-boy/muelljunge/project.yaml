version: 1
variables: { läuft: 0, Stufe: 1, gesammelt: 0, Schritt: 8, Starre bis: 0, Platz: 0, Laune: 5 }
stage:
  backdrops: [{ file: ../art/muell-anleitung.svg, name: Anleitung }, { file: ../art/muell-hof.svg, name: Hof }]
  sounds: [{ file: ../art/tune.wav, name: Musik }]
sprites:
  Tonne: { x: 195, y: -105, visible: false, costumes: [../art/can.svg] }
  Flasche: { visible: false, costumes: [../art/bottle.svg], sounds: [../art/blip.wav], variables: { Kopie: 0 } }
  Riegel: { visible: false, costumes: [../art/chocolate.svg], sounds: [../art/blip.wav], variables: { Kopie: 0 } }
  Ratte: { visible: false, rotation: don't rotate, costumes: [../art/rat.svg] }
  Ratte2: { visible: false, rotation: don't rotate, costumes: [../art/rat.svg] }
  Ratte3: { visible: false, rotation: don't rotate, costumes: [../art/rat.svg] }
  Ratte4: { visible: false, size: 160, rotation: don't rotate, costumes: [../art/rat.svg] }
  Junge: { x: -190, y: 100, visible: false, costumes: [../art/bag.svg], sounds: [../art/crash.wav] }
  Herzen:
    x: 170
    y: 165
    visible: false
    costumes:
      [
        ../art/hearts-5.svg,
        ../art/hearts-4.svg,
        ../art/hearts-3.svg,
        ../art/hearts-2.svg,
        ../art/hearts-1.svg,
        ../art/hearts-0.svg,
      ]
  Spielen: { y: -70, costumes: [../art/button-spielen.svg] }
