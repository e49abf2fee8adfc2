version: 1
variables: { なまえ: '', とった: 0, てんすう: 0 }
monitors: [とった, てんすう]
stage:
  backdrops: [{ file: ../art/night.svg, name: よる }]
  sounds: [{ file: ../art/sad.wav, name: おわり }]
sprites:
  おさら:
    y: -155
    size: 120
    costumes: [{ file: ../art/bowl.svg, name: おさら }]
    scripts: dish.blocks
  くだもの:
    visible: false
    size: 130
    variables: { はやさ: 0 }
    costumes:
      - { file: ../art/plum.svg, name: すもも }
      - { file: ../art/banana.svg, name: バナナ }
      - { file: ../art/pear.svg, name: なし }
      - { file: ../art/apple.svg, name: りんご }
      - { name: みかん, circle: 42, colour: orange }
    sounds:
      - { file: ../art/chime.wav, name: やった }
      - { file: ../art/buzz.wav, name: ざんねん }
    scripts: fruit.blocks
