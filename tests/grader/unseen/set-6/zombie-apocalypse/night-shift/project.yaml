version: 1
variables: { playing: 0, time: 20, kills: 0, health: 3 }
monitors: [time, kills, { variable: health, style: bar, max: 3, colour: '#e03030', at: [340, 8] }]
stage:
  backdrops: [../art/title.svg, ../art/city.svg, ../art/lost.svg, ../art/won.svg]
  sounds: [../art/dirge.wav, ../art/win.wav, ../art/lose.wav]
sprites:
  Survivor:
    costumes: [{ file: ../art/soldier.svg, name: idle }, { file: ../art/soldier-fire.svg, name: fire }]
    sounds: [../art/shot.wav]
  Zombie:
    visible: false
    costumes: [../art/crawler.svg]
    sounds: [../art/bite.wav]
  Crosshair:
    costumes: [../art/ring.svg]
    sounds: [../art/splat.wav]
  Start button:
    y: -70
    costumes: [../art/start.svg]
