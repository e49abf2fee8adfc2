version: 1
variables: { ryby: 0, czas: 15, i: 1 }
lists:
  X: [-110, 90, 130, -60, -210, 205]
  Y: [50, 70, -40, -80, 140, -145]
monitors:
  - variable: ryby
    style: large
    at: [8, 8]
  - czas
stage:
  backdrops:
    - { file: ../art/ice.svg, name: lód }
    - ../art/koniec.svg
sprites:
  Pingwin:
    costumes: [../art/penguin.svg]
    sounds:
      - { file: ../art/crash.wav, name: plusk }
      - { file: ../art/sad.wav, name: przegrana }
      - { file: ../art/fanfare.wav, name: wygrana }
  Ryba:
    visible: false
    costumes: [../art/fish.svg]
    sounds:
      - { file: ../art/pop.wav, name: mniam }
  Przerębel:
    visible: false
    costumes: [../art/hole.svg]
  Rekin:
    visible: false
    variables: { kąt: 0 }
    costumes: [../art/shark.svg]
