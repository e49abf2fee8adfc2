version: 1
variables: { health: 60, level: 1, px: 0, py: 0, have: 0, stopped: 0, pace: 4, slots: 0 }
monitors: [health, { variable: level, visible: false }]
stage: { backdrops: [../art/intro.svg, ../art/street.svg, ../art/over.svg], sounds: [../art/tune.wav] }
sprites:
  All:
    {
      costumes: [../art/start.svg, ../art/boy.svg, ../art/rat.svg, ../art/bottle.svg, ../art/choc.svg, ../art/can.svg],
      sounds: [../art/blip.wav],
      rotation: don't rotate,
      variables: { role: button },
    }
