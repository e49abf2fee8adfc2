version: 1
variables: { my variable: 0, score: 0, time: 0, speed: 3 }
monitors:
  - variable: score
    at: [5, 5]
  - variable: time
    at: [5, 32]
  - variable: speed
    at: [60, 190]
    style: slider
    min: 1
    max: 5
stage:
  backdrops:
    - { file: ../art/kid-menu.svg, name: backdrop1 }
    - { file: ../art/kid-play.svg, name: backdrop2 }
    - { file: ../art/kid-end.svg, name: backdrop3 }
sprites:
  Sprite1:
    size: 125
    costumes:
      - { file: ../art/cube-blue.svg, name: costume1 }
    sounds:
      - { file: ../art/pop.wav, name: pop }
  Sprite2:
    size: 125
    costumes:
      - { file: ../art/sphere-red.svg, name: costume1 }
    sounds:
      - { file: ../art/pop.wav, name: pop }
  Sprite3:
    x: 190
    y: -140
    costumes:
      - { file: ../art/stick.svg, name: costume1 }
  Sprite4:
    x: 70
    y: -32
    costumes:
      - { file: ../art/unticked.svg, name: costume1 }
      - { file: ../art/ticked.svg, name: costume2 }
  Sprite5:
    x: -6
    y: -60
    costumes:
      - name: costume1
        box: [150, 50]
        colour: '#66ccff'
        words: play again
