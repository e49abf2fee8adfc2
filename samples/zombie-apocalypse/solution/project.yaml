version: 1
assignment: zombie-apocalypse
variables: { Kills: 0, Time: 30, Health: 3, wave: 1, bullets: 0, frozen: 'no', run speed: 4, boom x: 0, boom y: 0 }
monitors:
  - { variable: Kills, style: label, caption: Kills, at: [8, 6] }
  - { variable: Time, style: label, caption: Time, at: [396, 6] }
stage:
  backdrops: [art/graveyard.svg, art/sunrise.svg]
  sounds: [sounds/music.wav]
sprites:
  Player:
    y: -40
    size: 70
    visible: false
    rotation: don't rotate
    layer: 3
    variables: { facing: down, steps: 0, pose: walk }
    costumes:
      - { file: art/maya-down-1.svg, name: down 1 }
      - { file: art/maya-down-2.svg, name: down 2 }
      - { file: art/maya-down-shoot.svg, name: down shoot }
      - { file: art/maya-left-1.svg, name: left 1 }
      - { file: art/maya-left-2.svg, name: left 2 }
      - { file: art/maya-left-shoot.svg, name: left shoot }
      - { file: art/maya-right-1.svg, name: right 1 }
      - { file: art/maya-right-2.svg, name: right 2 }
      - { file: art/maya-right-shoot.svg, name: right shoot }
      - { file: art/maya-up-1.svg, name: up 1 }
      - { file: art/maya-up-2.svg, name: up 2 }
      - { file: art/maya-up-shoot.svg, name: up shoot }
    sounds: [sounds/ouch.wav]
  Zombie:
    size: 70
    visible: false
    rotation: don't rotate
    layer: 2
    variables: { kind: slow, speed: 0, facing: down, steps: 0 }
    lists: { kinds: [slow, fast, cone] }
    costumes:
      - { file: art/zombie-down-1.svg, name: slow down 1 }
      - { file: art/zombie-down-2.svg, name: slow down 2 }
      - { file: art/zombie-left-1.svg, name: slow left 1 }
      - { file: art/zombie-left-2.svg, name: slow left 2 }
      - { file: art/zombie-right-1.svg, name: slow right 1 }
      - { file: art/zombie-right-2.svg, name: slow right 2 }
      - { file: art/zombie-up-1.svg, name: slow up 1 }
      - { file: art/zombie-up-2.svg, name: slow up 2 }
      - { file: art/zombie-girl-down-1.svg, name: fast down 1 }
      - { file: art/zombie-girl-down-2.svg, name: fast down 2 }
      - { file: art/zombie-girl-left-1.svg, name: fast left 1 }
      - { file: art/zombie-girl-left-2.svg, name: fast left 2 }
      - { file: art/zombie-girl-right-1.svg, name: fast right 1 }
      - { file: art/zombie-girl-right-2.svg, name: fast right 2 }
      - { file: art/zombie-girl-up-1.svg, name: fast up 1 }
      - { file: art/zombie-girl-up-2.svg, name: fast up 2 }
      - { file: art/cone-zombie-down-1.svg, name: cone down 1 }
      - { file: art/cone-zombie-down-2.svg, name: cone down 2 }
      - { file: art/cone-zombie-left-1.svg, name: cone left 1 }
      - { file: art/cone-zombie-left-2.svg, name: cone left 2 }
      - { file: art/cone-zombie-right-1.svg, name: cone right 1 }
      - { file: art/cone-zombie-right-2.svg, name: cone right 2 }
      - { file: art/cone-zombie-up-1.svg, name: cone up 1 }
      - { file: art/cone-zombie-up-2.svg, name: cone up 2 }
    sounds: [{ file: sounds/zombie-down.wav, name: zombie down }, { file: sounds/hit.wav, name: bonk }]
  Crosshair:
    y: 60
    visible: false
    layer: 7
    costumes:
      - { file: art/crosshair-aim.svg, name: aim }
      - { file: art/crosshair-fire.svg, name: fire }
    sounds: [sounds/shoot.wav]
  Item:
    size: 85
    visible: false
    layer: 1
    costumes:
      - { file: art/health-kit.svg, name: heal }
      - { file: art/power-up-freeze.svg, name: ice }
      - { file: art/power-up-speed.svg, name: dash }
    sounds:
      - sounds/heal.wav
      - { file: sounds/freeze.wav, name: ice }
      - { file: sounds/power-up.wav, name: dash }
  Hearts:
    y: 161
    layer: 5
    costumes:
      - { file: art/three-hearts-hearts-3.svg, name: hearts 3 }
      - { file: art/three-hearts-hearts-2.svg, name: hearts 2 }
      - { file: art/three-hearts-hearts-1.svg, name: hearts 1 }
      - { file: art/three-hearts-hearts-0.svg, name: hearts 0 }
  Explosion:
    size: 75
    visible: false
    layer: 4
    costumes:
      - { file: art/explosion-boom-1.svg, name: boom 1 }
      - { file: art/explosion-boom-2.svg, name: boom 2 }
      - { file: art/explosion-boom-3.svg, name: boom 3 }
      - { file: art/explosion-boom-4.svg, name: boom 4 }
      - { file: art/explosion-boom-5.svg, name: boom 5 }
      - { file: art/explosion-boom-6.svg, name: boom 6 }
  Sign:
    layer: 6
    costumes:
      - art/title.svg
      - { file: art/wave-2.svg, name: wave 2, centre: [150, 143] }
      - { file: art/wave-3.svg, name: wave 3, centre: [150, 143] }
      - { file: art/you-survived.svg, name: you survived }
      - { file: art/game-over.svg, name: game over }
    sounds:
      - { file: sounds/zombie-groan.wav, name: groan }
      - sounds/win.wav
      - { file: sounds/spooky-lose.wav, name: lose }
