version: 1
variables: { gems: 0, seconds left: 20, playing: 1 }
monitors:
  - { variable: gems, visible: false }
  - { variable: seconds left, style: large }
stage:
  backdrops: [../art/space.svg]
sprites:
  rocket:
    costumes: [../art/rocket.svg]
    sounds: [../art/crash.wav, ../art/sad.wav, ../art/fanfare.wav]
  gem:
    visible: false
    costumes: [../art/gem.svg]
  mine:
    visible: false
    costumes: [../art/mine.svg]
  meteor:
    visible: false
    costumes: [../art/rock.svg]
