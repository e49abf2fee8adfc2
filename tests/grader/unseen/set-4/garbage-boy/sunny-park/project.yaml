version: 1
variables: { Happy: 15, Level: 1, Trash: 0, Rat speed: 2, My speed: 4, Waters: 0, Candy: 0, Ice: 0 }
monitors: [Happy, Level, Waters, Candy]
stage: { backdrops: [../art/day-title.svg, ../art/day.svg], sounds: [../art/tune.wav] }
sprites:
  Can: { x: 210, costumes: [../art/can.svg] }
  Water: { costumes: [../art/bottle.svg] }
  Candy bar: { costumes: [../art/choc.svg] }
  Rats: { rotation: don't rotate, costumes: [../art/rat.svg] }
  Ben: { rotation: left-right, costumes: [../art/ben.svg] }
  Garbage Boy: { costumes: [../art/boy.svg], rotation: don't rotate, sounds: [../art/blip.wav, ../art/lose.wav] }
  Water button: { x: 160, y: 160, costumes: [../art/bottle.svg] }
  Candy button: { x: 205, y: 160, costumes: [../art/choc.svg] }
  Play: { y: -70, costumes: [../art/start.svg] }
