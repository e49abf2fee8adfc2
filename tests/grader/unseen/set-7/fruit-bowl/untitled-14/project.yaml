version: 1
variables: { my variable: 0, score: 7 }
monitors: [score]
stage:
  backdrops:
    - { file: ../art/back-9d9.svg, name: backdrop1 }
sprites:
  Bowl:
    y: -150
    costumes:
      - { file: ../art/bowl-c84-90x35.svg, name: bowl }
  Apple:
    x: 33
    y: 20
    costumes:
      - { file: ../art/apple-d33-44x44.svg, name: apple }
    sounds: [../art/pop.wav]
  Bananas:
    x: -170
    y: 90
    costumes:
      - { file: ../art/banana-fd3-52x44.svg, name: banana }
