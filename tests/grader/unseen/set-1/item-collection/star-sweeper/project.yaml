version: 1
variables: { Stars: 0, Time: 20, Shield: 3, TOTAL: 8 }
monitors:
  - Stars
  - Time
  - variable: Shield
    style: bar
    max: 3
    at: [340, 8]
stage:
  backdrops: [../art/title-star.svg, ../art/space.svg]
  sounds: [../art/sad.wav, ../art/fanfare.wav]
sprites:
  Ship:
    visible: false
    costumes: [../art/ship.svg, ../art/boom.svg]
    sounds: [../art/crash.wav]
  Star:
    visible: false
    costumes: [../art/star.svg]
    sounds: [../art/ding.wav]
  Mine:
    visible: false
    costumes: [../art/mine.svg]
  Asteroid:
    visible: false
    costumes: [../art/rock.svg]
  Banner:
    visible: false
    costumes: [../art/game-over.svg, ../art/you-win.svg]
