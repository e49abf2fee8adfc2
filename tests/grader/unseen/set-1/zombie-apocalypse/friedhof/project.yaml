version: 1
variables: { Zeit: 25, Treffer: 0, Leben: 3 }
monitors: [Zeit, Treffer, Leben]
stage:
  backdrops:
    - { file: ../art/graveyard.svg, name: Friedhof }
  sounds:
    - { file: ../art/dirge.wav, name: Musik }
    - { file: ../art/sad.wav, name: verloren }
    - { file: ../art/fanfare.wav, name: gewonnen }
sprites:
  Held:
    costumes:
      - { file: ../art/hero.svg, name: stehen }
      - { file: ../art/hero-fire.svg, name: schießen }
    sounds:
      - { file: ../art/shot.wav, name: Schuss }
      - { file: ../art/bite.wav, name: Biss }
  Zombie:
    visible: false
    rotation: left-right
    costumes:
      - { file: ../art/zombie-side.svg, name: Zombie }
      - { file: ../art/boom.svg, name: Bumm }
    sounds:
      - { file: ../art/groan.wav, name: Stöhnen }
  Fadenkreuz:
    costumes: [../art/cross.svg]
  Text:
    visible: false
    costumes: [../art/scrawl-game-over.svg, ../art/ueberlebt.svg]
