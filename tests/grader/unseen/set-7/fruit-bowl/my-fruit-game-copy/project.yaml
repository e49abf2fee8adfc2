version: 1
variables: { my variable: 0, Score: 3, timer2: 0 }
monitors: [Score]
stage:
  backdrop: Blue Sky
  backdrops:
    - { file: ../art/back-eee.svg, name: backdrop1 }
    - { file: ../art/back-6be.svg, name: Blue Sky }
sprites:
  Bowl:
    x: 120
    y: -160
    costumes:
      - file: ../art/bowl-f70-80x34.svg
        centre: [40, 30]
        name: bowl
  Apple:
    x: -40
    y: 160
    costumes:
      - { file: ../art/apple-d33-46x46.svg, name: apple }
      - { file: ../art/banana-fd3-54x46.svg, name: banana }
      - { file: ../art/pear-9c3-46x56.svg, name: pear }
    sounds: [../art/coin.wav, ../art/buzz.wav, ../art/pop.wav]
  Ref:
    x: 205
    y: 20
    costumes:
      - { file: ../art/man-222-36x64.svg, name: man }
    sounds: [../art/sad.wav]
