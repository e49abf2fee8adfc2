version: 1
assignment: fruit-catching
variables: { Score: 0, Time: 30 }
monitors:
  - { variable: Score, style: label, caption: Score, at: [8, 6] }
  - { variable: Time, style: label, caption: Time, at: [396, 6] }
stage:
  backdrops: [../starter/farm.svg]
sprites:
  Bowl:
    y: -145
    layer: 3
    costumes: [../starter/bowl.svg]
    sounds: [ta-da.wav]
  Apple:
    x: -60
    y: 170
    size: 50
    layer: 1
    costumes: [../starter/apple.svg]
    sounds: [catch.wav, miss.wav]
  Bananas:
    x: 60
    y: 170
    size: 50
    layer: 2
    costumes: [../starter/bananas.svg]
    sounds: [catch.wav, miss.wav]
