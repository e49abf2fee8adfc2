version: 1
variables: { tiempo: 0, eliminados: 9, mirando: derecha }
monitors: [tiempo, eliminados]
stage:
  backdrops:
    - { file: ../art/graveyard.svg, name: cementerio }
    - ../art/fin.svg
    - ../art/sobreviviste.svg
  sounds:
    - { file: ../art/dirge.wav, name: música }
    - { file: ../art/fanfare.wav, name: victoria }
    - { file: ../art/sad.wav, name: grito }
sprites:
  Cazador:
    rotation: don't rotate
    costumes:
      - { file: ../art/hunter-right.svg, name: derecha }
      - { file: ../art/hunter-left.svg, name: izquierda }
      - { file: ../art/hunter-up.svg, name: arriba }
      - { file: ../art/hunter-down.svg, name: abajo }
      - { file: ../art/hunter-fire.svg, name: disparo }
    sounds:
      - { file: ../art/shot.wav, name: pum }
  Zombi:
    visible: false
    rotation: left-right
    variables: { vivo: 0 }
    costumes: [../art/zombie-side.svg, ../art/zombie-step.svg]
    sounds:
      - { file: ../art/groan.wav, name: muere }
  Mira:
    costumes: [../art/plus.svg]
