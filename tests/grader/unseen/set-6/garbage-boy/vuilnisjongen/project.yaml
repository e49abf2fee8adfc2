version: 1
variables: { ronde: 1, rattempo: 2, verdriet: 0, pauze: nee, snelheid: 5 }
lists: { rugzak: [] }
monitors:
  [
    { variable: verdriet, style: bar, max: 20, at: [8, 8] },
    { variable: ronde, at: [190, 8] },
    { list: rugzak, at: [380, 6], size: [95, 110] },
  ]
stage:
  backdrops: [../art/uitleg.svg, ../art/steeg.svg, { file: ../art/dead.svg, name: einde }]
  sounds: [{ file: ../art/chiptune.wav, name: deuntje }]
sprites:
  Kist:
    costumes: [../art/crate.svg]
  Bak:
    x: 205
    y: -100
    costumes: [../art/can.svg]
  Jongen:
    size: 90
    costumes: [../art/bag.svg]
    sounds: [{ file: ../art/level-up.wav, name: hoera }]
  Rat1:
    rotation: "don't rotate"
    size: 110
    costumes: [../art/rat.svg]
  Rat2:
    rotation: "don't rotate"
    size: 110
    costumes: [../art/rat.svg]
  Rat3:
    rotation: "don't rotate"
    size: 110
    costumes: [../art/rat.svg]
  Grote Ben:
    rotation: "don't rotate"
    costumes: [../art/big-ben.svg]
  Fles:
    costumes: [../art/bottle.svg]
    sounds: [{ file: ../art/blip.wav, name: pak }]
  Reep:
    costumes: [../art/chocolate.svg]
    sounds: [{ file: ../art/blip.wav, name: pak }]
  Flesknop:
    x: -60
    y: -157
    size: 120
    costumes: [../art/bottle.svg]
  Reepknop:
    x: -10
    y: -157
    size: 120
    costumes: [../art/chocolate.svg]
  Startknop:
    y: -90
    costumes: [../art/start-white.svg]
