version: 1
variables: { skor: 0, süre: 0 }
monitors: [skor, süre]
stage:
  backdrops:
    - { file: ../art/forest.svg, name: orman }
    - { file: ../art/lose-screen.svg, name: kayıp }
    - { file: ../art/win-screen.svg, name: zafer }
  sounds:
    - { file: ../art/pulse.wav, name: müzik }
    - { file: ../art/sad.wav, name: üzgün }
    - { file: ../art/fanfare.wav, name: alkış }
sprites:
  Oyuncu:
    costumes:
      - { file: ../art/stick.svg, name: duruş }
      - { file: ../art/stick-fire.svg, name: ateş }
    sounds:
      - { file: ../art/pew.wav, name: ateş }
      - { file: ../art/bite.wav, name: ısırık }
  Zombi1:
    visible: false
    rotation: left-right
    costumes: [../art/zombie-side.svg]
    sounds:
      - { file: ../art/groan.wav, name: öl }
  Zombi2:
    visible: false
    rotation: left-right
    costumes: [../art/zombie-side.svg]
    sounds:
      - { file: ../art/groan.wav, name: öl }
  Zombi3:
    visible: false
    rotation: left-right
    costumes: [../art/zombie-side.svg]
    sounds:
      - { file: ../art/groan.wav, name: öl }
  Zombi4:
    visible: false
    rotation: left-right
    costumes: [../art/zombie-side.svg]
    sounds:
      - { file: ../art/groan.wav, name: öl }
  Nişan:
    costumes: [../art/cross.svg]
