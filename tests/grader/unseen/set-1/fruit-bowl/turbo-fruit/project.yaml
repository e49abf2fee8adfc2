version: 1
variables: { xp: 0, spawnX: 0, SPEED: 0 }
monitors: [xp]
stage:
  backdrops: [{ file: ../art/night.svg, name: arena }]
  sounds: [{ file: ../art/sad.wav, name: rip }]
sprites:
  player:
    y: -140
    costumes: [{ file: ../art/basket.svg, name: skin1 }]
  loot:
    visible: false
    costumes:
      - { file: ../art/banana.svg, name: common }
      - { file: ../art/plum.svg, name: rare }
      - { file: ../art/apple.svg, name: epic }
    sounds:
      - { file: ../art/chime.wav, name: gg }
      - { file: ../art/buzz.wav, name: oof }
