version: 1
variables:
  tués: 0
  temps: 0
  tir: 0
monitors:
  - tués
  - temps
stage:
  backdrops:
    - { file: ../art/ruins.svg, name: ville }
  sounds:
    - { file: ../art/march.wav, name: musique }
sprites:
  Héros:
    costumes:
      - { file: ../art/soldier.svg, name: repos }
      - { file: ../art/soldier-fire.svg, name: feu }
    sounds:
      - { file: ../art/bang.wav, name: pan }
      - { file: ../art/bite.wav, name: aïe }
  Mort:
    rotation: 'left-right'
    visible: false
    costumes:
      - ../art/walker.svg
    sounds:
      - { file: ../art/groan.wav, name: argh }
  Viseur:
    costumes:
      - ../art/target.svg
  Fin:
    visible: false
    costumes:
      - ../art/perdu.svg
      - ../art/gagne.svg
    sounds:
      - { file: ../art/sad.wav, name: triste }
      - { file: ../art/fanfare.wav, name: bravo }
