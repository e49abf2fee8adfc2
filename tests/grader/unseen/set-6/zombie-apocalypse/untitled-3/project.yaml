version: 1
variables: { my variable: 0, time: 20 }
monitors: [my variable, time]
stage:
  backdrops: [{ file: ../art/graveyard.svg, name: backdrop1 }]
sprites:
  Sprite1:
    costumes: [{ file: ../art/kid.svg, name: costume1 }, { file: ../art/kid-fire.svg, name: costume2 }]
    sounds:
      [{ file: ../art/shot.wav, name: Pew }, { file: ../art/bite.wav, name: Oops }, { file: ../art/win.wav, name: Win }]
  Sprite2:
    costumes: [{ file: ../art/walker.svg, name: costume1 }]
    sounds: [{ file: ../art/splat.wav, name: pop }]
  Sprite3:
    costumes: [{ file: ../art/walker.svg, name: costume1 }]
    sounds: [{ file: ../art/splat.wav, name: pop }]
  Sprite4:
    costumes: [{ file: ../art/walker.svg, name: costume1 }]
    sounds: [{ file: ../art/splat.wav, name: pop }]
  Sprite5:
    costumes: [{ file: ../art/ring.svg, name: costume1 }]
