version: 1
variables: { bajas: 0, tiempo: 30, vida: 3 }
monitors:
  - bajas
  - tiempo
  - { variable: vida, style: bar, max: 3, colour: '#e03030' }
stage:
  backdrops: [../art/road.svg]
  sounds: [{ file: ../art/theme.wav, name: fondo }]
sprites:
  Botiquín: { visible: false, costumes: [../art/first-aid.svg] }
  Bala:
    visible: false
    costumes: [../art/bullet.svg]
    sounds: [{ file: ../art/bang.wav, name: disparo }]
  Soldado:
    costumes:
      - { file: ../art/soldier.svg, name: quieto }
      - { file: ../art/soldier-firing.svg, name: fuego }
  Zombi:
    visible: false
    costumes:
      - { file: ../art/zombie.svg, name: anda }
      - { file: ../art/blast.svg, name: estalla }
    sounds:
      - { file: ../art/groan.wav, name: muere }
      - { file: ../art/bite.wav, name: mordisco }
  Mira: { costumes: [../art/ring-sight.svg] }
  Letrero:
    costumes: [../art/pulsa.svg, ../art/fin.svg, ../art/sobreviviste.svg]
    sounds:
      - { file: ../art/fanfare.wav, name: ganar }
      - { file: ../art/sad.wav, name: perder }
