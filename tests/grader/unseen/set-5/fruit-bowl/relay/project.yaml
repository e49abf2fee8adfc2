version: 1
variables: { Punkte: 0, Ziel: 0 }
monitors: [Punkte]
stage: { backdrops: [../art/sky.svg] }
sprites:
  Schale:
    costumes: [../art/bowl.svg]
    sounds: [../art/sad.wav]
    scripts: |
      when flag clicked
      set [Ziel v] to (0)
      set [Punkte v] to (10)
      repeat until <(Punkte) < (1)>
        go to x: (Ziel) y: (-150)
      end
      play sound (sad v) until done
      stop [all v]
      when [a v] key pressed
      set [Ziel v] to ((x position) - (20))
      when [d v] key pressed
      set [Ziel v] to ((x position) + (20))
      when [left arrow v] key pressed
      set [Ziel v] to (-220)
      when [right arrow v] key pressed
      set [Ziel v] to (120)
  Obst:
    rotation: "don't rotate"
    direction: 180
    costumes: [../art/apple.svg, ../art/pear.svg, ../art/plum.svg]
    sounds: [../art/ding.wav, ../art/thud.wav]
    scripts: |
      when flag clicked
      hide
      create clone of (myself v)
      when I start as a clone
      go to x: (pick random (-200) to (200)) y: (175)
      next costume
      show
      repeat (15)
        move (4) steps
      end
      create clone of (myself v)
      repeat until <(y position) < (-180)>
        move (4) steps
        if <touching (Schale v)?> then
          change [Punkte v] by (1)
          play sound (ding v) until done
          delete this clone
        end
      end
      change [Punkte v] by (-2)
      play sound (thud v) until done
      delete this clone
