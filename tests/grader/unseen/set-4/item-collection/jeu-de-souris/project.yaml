version: 1
variables: { pièces: 0, temps: 10 }
monitors: [{ variable: pièces, visible: false }, temps]
stage: { backdrops: [../art/field.svg] }
sprites:
  Souris: { costumes: [../art/mouse.svg] }
  Pièce: { visible: false, costumes: [../art/coin.svg], sounds: [../art/ding.wav] }
  Piège: { visible: false, costumes: [../art/thorn.svg], sounds: [../art/thud.wav] }
  Guêpe: { visible: false, costumes: [../art/wasp.svg], sounds: [../art/thud.wav] }
  Fin:
    visible: false
    costumes: [{ name: perdu, words: Game Over }, { name: gagné, words: You win! }]
    sounds: [../art/sad.wav, ../art/fanfare.wav]
