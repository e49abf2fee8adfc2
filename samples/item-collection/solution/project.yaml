version: 1
assignment: item-collection
variables: { Gems: 0, Points: 0, Time: 20, Level: 1, Health: 3, prize: '1' }
monitors:
  - { variable: Gems, style: label, caption: Gems, at: [8, 6] }
  - { variable: Points, style: label, caption: Points, at: [96, 6] }
  - { variable: Level, style: label, caption: Level, at: [316, 6] }
  - { variable: Time, style: label, caption: Time, at: [396, 6] }
stage:
  backdrops: [art/meadow.svg]
  sounds: [sounds/music.wav]
sprites:
  Player:
    size: 60
    visible: false
    rotation: don't rotate
    layer: 4
    variables: { steps: 0 }
    costumes:
      - { file: art/explorer-down-1.svg, name: down 1 }
      - { file: art/explorer-down-2.svg, name: down 2 }
      - { file: art/explorer-left-1.svg, name: left 1 }
      - { file: art/explorer-left-2.svg, name: left 2 }
      - { file: art/explorer-right-1.svg, name: right 1 }
      - { file: art/explorer-right-2.svg, name: right 2 }
      - { file: art/explorer-up-1.svg, name: up 1 }
      - { file: art/explorer-up-2.svg, name: up 2 }
    sounds: [sounds/hurt.wav]
  Gem:
    visible: false
    layer: 2
    variables: { column: 0 }
    costumes:
      - { file: art/gem-blue.svg, name: blue }
      - { file: art/gem-red.svg, name: red }
      - { file: art/gem-yellow.svg, name: yellow }
    lists: { worth: [1, 2, 5] }
    sounds: [sounds/collect.wav]
  Mine:
    size: 70
    visible: false
    layer: 1
    variables: { column: 0, gap: 88 }
    costumes:
      - { file: art/spiky-mine-on.svg, name: light on }
      - { file: art/spiky-mine-off.svg, name: light off }
  Bee:
    size: 60
    visible: false
    rotation: left-right
    layer: 5
    costumes:
      - { file: art/bee-buzz-1.svg, name: buzz 1 }
      - { file: art/bee-buzz-2.svg, name: buzz 2 }
  Clock:
    size: 85
    visible: false
    layer: 3
    costumes: [{ file: art/power-up-time.svg, name: clock }]
    sounds: [sounds/tick.wav, { file: sounds/power-up.wav, name: more time }]
  Hearts:
    x: -8
    y: 161
    layer: 8
    costumes:
      - { file: art/three-hearts-hearts-3.svg, name: hearts 3 }
      - { file: art/three-hearts-hearts-2.svg, name: hearts 2 }
      - { file: art/three-hearts-hearts-1.svg, name: hearts 1 }
      - { file: art/three-hearts-hearts-0.svg, name: hearts 0 }
  Explosion:
    size: 80
    visible: false
    layer: 6
    costumes:
      - { file: art/explosion-boom-1.svg, name: boom 1 }
      - { file: art/explosion-boom-2.svg, name: boom 2 }
      - { file: art/explosion-boom-3.svg, name: boom 3 }
      - { file: art/explosion-boom-4.svg, name: boom 4 }
      - { file: art/explosion-boom-5.svg, name: boom 5 }
      - { file: art/explosion-boom-6.svg, name: boom 6 }
    sounds: [sounds/explode.wav]
  Prize:
    visible: false
    layer: 7
    costumes:
      - { file: art/points-plus-1.svg, name: plus 1 }
      - { file: art/points-plus-2.svg, name: plus 2 }
      - { file: art/points-plus-5.svg, name: plus 5 }
      - { file: art/plus-time.svg, name: plus time }
  Sign:
    layer: 9
    costumes:
      - art/title.svg
      - { file: art/level-1.svg, name: level 1, centre: [120, 100] }
      - { file: art/level-2.svg, name: level 2, centre: [120, 100] }
      - { file: art/level-3.svg, name: level 3, centre: [120, 100] }
      - { file: art/you-win.svg, name: you win }
      - { file: art/game-over.svg, name: game over }
      - { file: art/out-of-time.svg, name: out of time }
    sounds: [{ file: sounds/level-up.wav, name: get ready }, sounds/win.wav, sounds/lose.wav]
