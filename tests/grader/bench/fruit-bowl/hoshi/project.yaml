version: 1
variables: { とくてん: 0, ばしょ: 0, かず: 0 }
monitors: [とくてん]
stage:
  backdrops:
    - { file: ../art/space-title.svg, name: タイトル }
    - { file: ../art/space.svg, name: うちゅう }
    - { file: ../art/space-over.svg, name: おわり }
sprites:
  Sprite1:
    visible: false
    variables: { はやさ: 0 }
    costumes: [../art/star.svg, ../art/moon.svg, ../art/blue-planet.svg, ../art/ringed-planet.svg]
    sounds: [{ file: ../art/thud.wav, name: ドスン }]
  Cat:
    y: -145
    costumes: [../art/saucer.svg]
    sounds:
      - { file: ../art/pop.wav, name: ピコ }
      - { file: ../art/sigh.wav, name: ざんねん }
