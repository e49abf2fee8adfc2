version: 1
variables: { Timer: 15, Score: 0, speed: 1 }
monitors: [Timer, Score]
stage:
  backdrops: [{ file: ../art/wasteland.svg, name: desert }]
  sounds: [{ file: ../art/pulse.wav, name: Dance }]
sprites:
  Guy:
    size: 70
    costumes: [{ file: ../art/kid.svg, name: guy-a }, { file: ../art/kid-fire.svg, name: guy-b }]
    sounds:
      [
        { file: ../art/shot.wav, name: Laser },
        { file: ../art/bite.wav, name: Crunch },
        { file: ../art/lose.wav, name: Lose },
        { file: ../art/win.wav, name: Tada },
      ]
  Monster:
    size: 110
    costumes: [../art/zombie-head.svg]
    sounds: [{ file: ../art/splat.wav, name: Bonk }]
  Sprite2:
    size: 60
    costumes: [{ file: ../art/target.svg, name: costume1 }]
