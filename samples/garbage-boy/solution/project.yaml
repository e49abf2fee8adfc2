version: 1
assignment: garbage-boy
variables:
  state: title screen
  level: 1
  health: 100
  litter left: 6
  bottles: 0
  chocolate bars: 0
  frozen until: 0
  fast until: 0
monitors:
  - {
      variable: health,
      style: label,
      caption: HEALTH,
      font: Pixel,
      colour: '#3dff8b',
      at: [4, 4],
      size: [108, 0],
      visible: false,
    }
  - {
      variable: litter left,
      style: label,
      caption: LITTER LEFT,
      font: Pixel,
      colour: '#3dff8b',
      at: [252, 4],
      size: [126, 0],
      visible: false,
    }
  - {
      variable: level,
      style: label,
      caption: LEVEL,
      font: Pixel,
      colour: '#3dff8b',
      at: [390, 4],
      size: [86, 0],
      visible: false,
    }
stage:
  backdrops:
    - { file: art/title-screen.svg, name: title screen }
    - art/alley.svg
  sounds:
    - { file: sounds/arcade-dash.wav, name: music }
sprites:
  Garbage Boy:
    x: -200
    y: -80
    size: 55
    visible: false
    rotation: don't rotate
    layer: 4
    variables: { speed: 4, facing: down, steps: 0 }
    costumes:
      - { file: art/garbage-boy-down-1.svg, name: down 1 }
      - { file: art/garbage-boy-down-2.svg, name: down 2 }
      - { file: art/garbage-boy-left-1.svg, name: left 1 }
      - { file: art/garbage-boy-left-2.svg, name: left 2 }
      - { file: art/garbage-boy-right-1.svg, name: right 1 }
      - { file: art/garbage-boy-right-2.svg, name: right 2 }
      - { file: art/garbage-boy-up-1.svg, name: up 1 }
      - { file: art/garbage-boy-up-2.svg, name: up 2 }
      - { file: art/garbage-boy-hitbox.svg, name: hitbox }
  Rat:
    size: 52
    visible: false
    layer: 5
    variables: { lane: 0, speed: 0, steps: 0 }
    costumes:
      - { file: art/rat-from-above-run-1.svg, name: run 1 }
      - { file: art/rat-from-above-run-2.svg, name: run 2 }
      - { file: art/rat-frozen.svg, name: frozen }
      - { file: art/rat-hitbox.svg, name: hitbox }
  Big Ben:
    size: 55
    visible: false
    rotation: left-right
    layer: 6
    variables: { speed: 0, steps: 0, detour: 0, bumped: 'no' }
    costumes:
      - { file: art/big-ben-run-1.svg, name: run 1 }
      - { file: art/big-ben-run-2.svg, name: run 2 }
      - { file: art/big-ben-frozen.svg, name: frozen }
      - { file: art/big-ben-hitbox.svg, name: hitbox }
    sounds: [sounds/growl.wav]
  Litter:
    size: 60
    visible: false
    layer: 3
    variables: { lane: 0 }
    costumes:
      - { file: art/litter-water-bottle.svg, name: water bottle }
      - { file: art/litter-chocolate-bar.svg, name: chocolate bar }
    sounds: [sounds/collect.wav]
  Home:
    x: 203
    y: 110
    size: 60
    visible: false
    layer: 2
    costumes:
      - { file: art/trash-can-closed.svg, name: closed }
      - { file: art/trash-can-open.svg, name: open }
    sounds: [{ file: sounds/coin.wav, name: lid opens }]
  Walls:
    visible: false
    layer: 1
    costumes:
      - { file: art/walls-1.svg, name: level 1 }
      - { file: art/walls-2.svg, name: level 2 }
      - { file: art/walls-3.svg, name: level 3 }
  Health:
    x: -66
    y: 163
    visible: false
    costumes:
      - { file: art/terminal-bar-health-10.svg, name: health 10 }
      - { file: art/terminal-bar-health-9.svg, name: health 9 }
      - { file: art/terminal-bar-health-8.svg, name: health 8 }
      - { file: art/terminal-bar-health-7.svg, name: health 7 }
      - { file: art/terminal-bar-health-6.svg, name: health 6 }
      - { file: art/terminal-bar-health-5.svg, name: health 5 }
      - { file: art/terminal-bar-health-4.svg, name: health 4 }
      - { file: art/terminal-bar-health-3.svg, name: health 3 }
      - { file: art/terminal-bar-health-2.svg, name: health 2 }
      - { file: art/terminal-bar-health-1.svg, name: health 1 }
      - { file: art/terminal-bar-health-0.svg, name: health 0 }
  Bottle:
    x: -217
    y: -160
    size: 56
    visible: false
    variables: { slot: 0 }
    costumes:
      - { file: art/litter-water-bottle.svg, name: water bottle }
    sounds: [sounds/freeze.wav]
  Chocolate:
    x: 18
    y: -160
    size: 56
    visible: false
    variables: { slot: 0 }
    costumes:
      - { file: art/litter-chocolate-bar.svg, name: chocolate bar }
    sounds: [{ file: sounds/power-up.wav, name: power up }]
  Message:
    y: 13
    visible: false
    costumes:
      - { file: art/message-level-up.svg, name: level up }
      - { file: art/message-caught.svg, name: caught }
      - { file: art/message-too-sad.svg, name: too sad }
      - { file: art/message-you-win.svg, name: you win }
    sounds:
      - { file: sounds/level-up.wav, name: level up }
      - { file: sounds/chip-win.wav, name: win }
      - { file: sounds/chip-lose.wav, name: lose }
  Button:
    y: -138
    costumes:
      - { file: art/start-up.svg, name: start }
      - { file: art/start-hover.svg, name: start lit }
      - { file: art/play-again-up.svg, name: play again }
      - { file: art/play-again-hover.svg, name: play again lit }
    sounds: [sounds/blip.wav]
