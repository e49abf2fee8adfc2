version: 1
variables: { my variable: 0, durata: 15, velocita: 3, ruota: 0, colore: rosso, punti: 0, tempo: 0, gioco: 0, caso: 2 }
monitors:
  - variable: durata
    style: text-field
    at: [20, 130]
  - variable: velocita
    style: steps
    steps: [Super Slow, Slow, Normal, Fast, Super Fast]
    at: [20, 190]
  - variable: ruota
    style: checkbox
    at: [290, 130]
  - variable: colore
    style: dropdown
    options: [rosso, verde, blu, giallo]
    at: [290, 190]
  - variable: punti
    at: [5, 5]
    visible: false
  - variable: tempo
    at: [370, 5]
    visible: false
stage:
  backdrops:
    - { file: ../art/back-256-clicca-le-forme.svg, name: titolo }
    - { file: ../art/back-bea.svg, name: prato }
    - { file: ../art/back-422-fine.svg, name: fine }
sprites:
  Inizia:
    y: -125
    costumes:
      - { file: ../art/sign-gioca-e62.svg, name: costume1 }
  Cubo:
    size: 30
    visible: false
    costumes:
      - { file: ../art/cube-e22-150x150.svg, name: cube }
    sounds: [../art/coin.wav]
  Sfera:
    size: 30
    visible: false
    costumes:
      - { file: ../art/ball-e22-150x150.svg, name: sphere }
    sounds: [../art/coin.wav]
  Capsula:
    size: 30
    visible: false
    costumes:
      - { file: ../art/capsule-e22-90x210.svg, name: capsule }
    sounds: [../art/coin.wav]
  Omino:
    x: 205
    y: -172
    costumes:
      - file: ../art/man-38c-40x64.svg
        centre: [20, 64]
        name: man
  Ancora:
    y: -70
    visible: false
    costumes:
      - { file: ../art/sign-gioca-ancora-939.svg, name: costume1 }
  Stella:
    x: -190
    y: 135
    costumes:
      - { file: ../art/star-fe5-40x40.svg, name: star }
