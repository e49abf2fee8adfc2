version: 1
assignment: garbage-boy
sprites:
  Lottie:
    costumes:
      - { file: lottie-walk-1.svg, name: walk 1 }
      - { file: lottie-walk-2.svg, name: walk 2 }
    sounds:
      - { file: bloop.wav, name: Bloop }
