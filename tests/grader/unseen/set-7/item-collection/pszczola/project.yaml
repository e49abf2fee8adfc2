version: 1
variables: { my variable: 0, wynik: 0, czas: 0 }
monitors:
  - { variable: wynik, visible: false }
  - czas
stage:
  backdrops:
    - { file: ../art/back-ad8.svg, name: laka }
sprites:
  Duszek1:
    costumes:
      - { file: ../art/fish-fd3-32x26.svg, name: fish }
    sounds: [../art/sad.wav, ../art/yay.wav]
  Duszek2:
    visible: false
    costumes:
      - { file: ../art/apple-d33-24x24.svg, name: apple }
    sounds: [../art/pop.wav]
  Duszek3:
    visible: false
    costumes:
      - { file: ../art/spike-262-28x28.svg, name: spike }
    sounds: [../art/buzz.wav]
  Duszek4:
    costumes:
      - { file: ../art/ball-222-18x18.svg, name: ball }
    sounds: [../art/buzz.wav]
  Duszek5:
    costumes:
      - { file: ../art/ball-222-18x18.svg, name: ball }
    sounds: [../art/buzz.wav]
  Duszek6:
    costumes:
      - { file: ../art/ball-222-18x18.svg, name: ball }
    sounds: [../art/buzz.wav]
  Duszek7:
    costumes:
      - { file: ../art/ball-222-18x18.svg, name: ball }
    sounds: [../art/buzz.wav]
  Duszek8:
    costumes:
      - { file: ../art/ball-222-18x18.svg, name: ball }
    sounds: [../art/buzz.wav]
