version: 1
assignment: zombie-apocalypse
variables: { Kills: 0, Time: 20, bullets: 0 }
monitors:
  - { variable: Kills, style: label, caption: Kills, at: [8, 6] }
  - { variable: Time, style: label, caption: Time, at: [396, 6] }
stage:
  backdrops: [../solution/art/graveyard.svg, ../solution/art/sunrise.svg]
  sounds: [../solution/sounds/music.wav]
sprites:
  Player:
    y: -40
    size: 70
    rotation: don't rotate
    layer: 2
    variables: { facing: down, steps: 0, pose: walk }
    costumes:
      - { file: ../solution/art/maya-down-1.svg, name: down 1 }
      - { file: ../solution/art/maya-down-2.svg, name: down 2 }
      - { file: ../solution/art/maya-down-shoot.svg, name: down shoot }
      - { file: ../solution/art/maya-left-1.svg, name: left 1 }
      - { file: ../solution/art/maya-left-2.svg, name: left 2 }
      - { file: ../solution/art/maya-left-shoot.svg, name: left shoot }
      - { file: ../solution/art/maya-right-1.svg, name: right 1 }
      - { file: ../solution/art/maya-right-2.svg, name: right 2 }
      - { file: ../solution/art/maya-right-shoot.svg, name: right shoot }
      - { file: ../solution/art/maya-up-1.svg, name: up 1 }
      - { file: ../solution/art/maya-up-2.svg, name: up 2 }
      - { file: ../solution/art/maya-up-shoot.svg, name: up shoot }
    sounds: [../solution/sounds/ouch.wav]
  Zombie:
    size: 70
    visible: false
    rotation: don't rotate
    layer: 1
    variables: { facing: down, steps: 0 }
    costumes:
      - { file: ../solution/art/zombie-down-1.svg, name: down 1 }
      - { file: ../solution/art/zombie-down-2.svg, name: down 2 }
      - { file: ../solution/art/zombie-left-1.svg, name: left 1 }
      - { file: ../solution/art/zombie-left-2.svg, name: left 2 }
      - { file: ../solution/art/zombie-right-1.svg, name: right 1 }
      - { file: ../solution/art/zombie-right-2.svg, name: right 2 }
      - { file: ../solution/art/zombie-up-1.svg, name: up 1 }
      - { file: ../solution/art/zombie-up-2.svg, name: up 2 }
    sounds: [{ file: ../solution/sounds/zombie-down.wav, name: zombie down }]
  Crosshair:
    y: 60
    layer: 3
    costumes: [{ file: ../solution/art/crosshair-aim.svg, name: aim }]
    sounds: [../solution/sounds/shoot.wav]
  Sign:
    visible: false
    layer: 4
    costumes:
      - { file: ../solution/art/you-survived.svg, name: you survived }
      - { file: ../solution/art/game-over.svg, name: game over }
    sounds: [../solution/sounds/win.wav, { file: ../solution/sounds/spooky-lose.wav, name: lose }]
