version: 1
variables: { temps: 20, morts: 0, état: menu, message: '' }
monitors:
  - temps
  - morts
  - variable: message
    style: large
    at: [90, 160]
    visible: false
stage:
  backdrops:
    - { file: ../art/graveyard.svg, name: cimetière }
  sounds:
    - { file: ../art/dirge.wav, name: musique }
    - { file: ../art/sad.wav, name: perdu }
    - { file: ../art/fanfare.wav, name: gagné }
sprites:
  Hugo:
    costumes:
      - { file: ../art/hero.svg, name: normal }
      - { file: ../art/hero-fire.svg, name: tir }
    sounds:
      - { file: ../art/bite.wav, name: morsure }
  Zombie:
    visible: false
    costumes: [../art/zombie-top.svg]
    sounds:
      - { file: ../art/groan.wav, name: râle }
  Viseur:
    size: 50
    costumes: [../art/target.svg]
