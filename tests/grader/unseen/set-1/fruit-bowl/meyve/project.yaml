version: 1
variables: { puan: 0 }
monitors: [puan]
stage:
  backdrops: [{ file: ../art/night.svg, name: gece }]
sprites:
  Kase:
    y: -152
    costumes: [{ file: ../art/bowl.svg, name: kase }]
    sounds: [{ file: ../art/sad.wav, name: bitti }]
  Meyve:
    visible: false
    size: 38
    costumes:
      - { file: ../art/orange.svg, name: portakal }
      - { file: ../art/melon.svg, name: karpuz }
      - { file: ../art/lemon.svg, name: limon }
    sounds:
      - { file: ../art/chime.wav, name: aferin }
      - { file: ../art/buzz.wav, name: kaçtı }
