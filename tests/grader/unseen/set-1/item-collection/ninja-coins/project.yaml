version: 1
variables: { Coins: 0, Points: 0, Timer: 30 }
monitors: [Coins, Points, Timer]
stage:
  backdrops:
    - { file: ../art/floor.svg, name: dojo }
  sounds: [../art/sad.wav, ../art/fanfare.wav, ../art/tune.wav]
sprites:
  Ninja:
    y: -150
    costumes: [../art/ninja.svg]
    sounds: [../art/crash.wav, ../art/sad.wav]
  Coin:
    visible: false
    variables: { worth: 10 }
    costumes:
      - { file: ../art/coin.svg, name: gold }
      - { file: ../art/coin-silver.svg, name: silver }
    sounds: [../art/ding.wav]
  Hazard:
    visible: false
    costumes: [../art/fire.svg, ../art/blade.svg]
  Button:
    size: 45
    y: 30
    costumes: [../art/play.svg]
  Text:
    visible: false
    costumes:
      - { file: ../art/scrawl-game-over.svg, name: costume1 }
      - { file: ../art/you-win.svg, name: costume2 }
