version: 1
variables: { zabite: 0, czas: 20, napis: '', gx: 0, gy: 0, krok: 4, tempo hordy: 1, mróz: 0 }
lists: { melodia: [57, 60, 64, 60, 56, 59, 64, 52] }
monitors:
  - { variable: czas, style: large, at: [420, 8] }
  - zabite
  - { variable: napis, style: large, at: [110, 150], visible: false }
stage:
  backdrops: [../art/ruins.svg]
  sounds:
    - { file: ../art/fanfare.wav, name: brawo }
    - { file: ../art/sad.wav, name: porażka }
sprites:
  Duszek1:
    costumes:
      - { file: ../art/ranger.svg, name: kostium1 }
      - { file: ../art/ranger-firing.svg, name: kostium2 }
    sounds: [{ file: ../art/bite.wav, name: au }]
  Duszek2:
    visible: false
    rotation: left-right
    costumes: [../art/ghoul-right.svg]
  Duszek3: { visible: false, costumes: [../art/boot.svg, ../art/snowflake.svg] }
  Duszek4:
    costumes: [../art/solid-sight.svg]
    sounds:
      - { file: ../art/bang.wav, name: pif }
      - { file: ../art/groan.wav, name: jęk }
