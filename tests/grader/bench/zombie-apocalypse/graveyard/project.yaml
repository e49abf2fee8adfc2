version: 1
variables: { kills: 0, time: 20 }
monitors: [kills, time]
stage:
  backdrops: [../art/graves.svg]
  sounds: [../art/theme.wav]
sprites:
  Zombie: { visible: false, costumes: [../art/zombie.svg], sounds: [../art/groan.wav] }
  Hero:
    costumes:
      - { file: ../art/ranger.svg, name: stand }
      - { file: ../art/ranger-firing.svg, name: shoot }
    sounds: [../art/bang.wav, ../art/bite.wav, ../art/sad.wav, ../art/fanfare.wav]
  Aim: { costumes: [../art/ring-sight.svg] }
