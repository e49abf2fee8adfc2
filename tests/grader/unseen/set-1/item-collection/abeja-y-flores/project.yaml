version: 1
variables: { flores: 5, tiempo: 7 }
monitors: [flores, tiempo]
stage:
  backdrop: ganaste
  backdrops:
    - { file: ../art/meadow.svg, name: prado }
    - ../art/fin.svg
    - ../art/ganaste.svg
  sounds:
    - { file: ../art/sad.wav, name: triste }
    - { file: ../art/fanfare.wav, name: victoria }
sprites:
  Abeja:
    costumes: [../art/bee.svg]
    sounds:
      - { file: ../art/buzz.wav, name: golpe }
  Flor:
    costumes: [../art/flower.svg]
    sounds: [../art/pop.wav]
  Flor2:
    costumes: [../art/flower.svg]
    sounds: [../art/pop.wav]
  Flor3:
    costumes: [../art/flower.svg]
    sounds: [../art/pop.wav]
  Flor4:
    costumes: [../art/flower.svg]
    sounds: [../art/pop.wav]
  Flor5:
    costumes: [../art/flower.svg]
    sounds: [../art/pop.wav]
  Cactus:
    costumes: [../art/cactus.svg]
  Cactus2:
    costumes: [../art/cactus.svg]
  Cactus3:
    costumes: [../art/cactus.svg]
  Cactus4:
    costumes: [../art/cactus.svg]
  Cactus5:
    costumes: [../art/cactus.svg]
  Avispa:
    rotation: left-right
    costumes: [../art/wasp.svg]
  Avispa2:
    rotation: left-right
    costumes: [../art/wasp.svg]
  Avispa3:
    rotation: left-right
    costumes: [../art/wasp.svg]
  Avispa4:
    rotation: left-right
    costumes: [../art/wasp.svg]
  Avispa5:
    rotation: left-right
    costumes: [../art/wasp.svg]
  Reloj:
    visible: false
    costumes: [../art/clock.svg]
    sounds: [../art/ding.wav]
