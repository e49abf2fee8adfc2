version: 1
variables: { my variable: 0, hp: 0, lvl: 0, freeze: 'no', fast: 0, w: 0, c: 0 }
monitors:
  - variable: hp
    at: [5, 5]
  - variable: lvl
    at: [5, 32]
stage:
  sounds:
    - { file: ../art/theme.wav, name: Video Game }
  backdrops:
    - { file: ../art/kid-title.svg, name: backdrop1 }
    - { file: ../art/kid-play.svg, name: backdrop2 }
    - { file: ../art/kid-over.svg, name: backdrop3 }
sprites:
  Sprite1:
    rotation: don't rotate
    costumes:
      - { file: ../art/bag.svg, name: costume1 }
  Sprite2:
    size: 130
    rotation: left-right
    costumes:
      - { file: ../art/rat.svg, name: costume1 }
  Sprite3:
    size: 130
    rotation: left-right
    costumes:
      - { file: ../art/rat.svg, name: costume1 }
  Sprite4:
    size: 140
    costumes:
      - { file: ../art/bottle.svg, name: costume1 }
    sounds:
      - { file: ../art/blip.wav, name: pop }
  Sprite5:
    size: 140
    costumes:
      - { file: ../art/chocolate.svg, name: costume1 }
    sounds:
      - { file: ../art/blip.wav, name: pop }
  Sprite6:
    x: 212
    y: 140
    costumes:
      - { file: ../art/can.svg, name: costume1 }
  Sprite7:
    x: -10
    y: 5
    costumes:
      - { file: ../art/fence.svg, name: costume1 }
  Sprite8:
    x: -160
    y: -158
    costumes:
      - { file: ../art/bottle.svg, name: costume1 }
  Sprite9:
    x: -120
    y: -158
    costumes:
      - { file: ../art/chocolate.svg, name: costume1 }
  Sprite10:
    x: 13
    y: -71
    costumes:
      - name: costume1
        box: [110, 50]
        colour: '#44dd44'
        words: play
