version: 1
variables: { tiempo: 25, bajas: 0, fin: 0 }
monitors: [tiempo, bajas]
stage: { backdrops: [../art/yard.svg], sounds: [../art/music.wav] }
sprites:
  Mira: { costumes: [../art/ring.svg] }
  Ana: { costumes: [../art/hero.svg, ../art/fire.svg], sounds: [../art/shot.wav] }
  Monstruo: { visible: false, costumes: [../art/zombie.svg], sounds: [../art/splat.wav] }
  Cartel:
    {
      visible: false,
      costumes: [{ name: fin, words: Fin del juego }, { name: bien, words: Sobreviviste al apocalipsis zombi }],
      sounds: [../art/lose.wav, ../art/win.wav],
    }
