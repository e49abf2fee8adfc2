version: 1
variables: { gems: 0, lives: 3, seconds: 20, ticks: 0, remaining: 6, pick: 0, safe until: 0 }
lists: { free: [] }
monitors:
  - { variable: gems, at: [5, 2] }
  - { variable: seconds, at: [180, 2] }
  - { variable: lives, at: [380, 2] }
stage:
  backdrops: [../art/cave.svg, ../art/rich.svg, ../art/buried.svg]
  sounds: [../art/yay.wav, ../art/sad.wav]
sprites:
  Miner:
    costumes: [../art/miner.svg]
  Gem:
    visible: false
    costumes: [../art/gem.svg, ../art/hourglass.svg]
    sounds: [../art/ding.wav]
  Lava:
    visible: false
    costumes: [../art/lava.svg]
  Beetle:
    visible: false
    variables: { alive: 0 }
    costumes: [../art/beetle.svg]
