version: 1
variables: { my variable: 0 }
monitors: [my variable]
stage: { backdrops: [../art/sky.svg] }
sprites:
  Sprite2:
    costumes: [../art/bowl.svg]
    scripts: |
      when flag clicked
      go to x: (0) y: (-140)
      set [my variable v] to (10)
      when [right arrow v] key pressed
      set x to (240)
      when [left arrow v] key pressed
      set x to (-240)
      when [a v] key pressed
      move (-20) steps
      when [d v] key pressed
      move (10) steps
  Sprite3:
    costumes: [../art/apple.svg, ../art/pear.svg, ../art/plum.svg]
    sounds: [../art/ding.wav, ../art/thud.wav, ../art/sad.wav]
    scripts: |
      when flag clicked
      hide
      forever
        wait (1) seconds
        create clone of (myself v)
        next costume
      end
      when I start as a clone
      go to (random position v)
      set y to (180)
      show
      repeat until <(y position) < (-175)>
        change y by (-6)
        if <touching (Sprite2 v)?> then
          change [my variable v] by (1)
          play sound (ding v) until done
          delete this clone
        end
      end
      change [my variable v] by (-2)
      play sound (thud v) until done
      if <(my variable) < (1)> then
        start sound (sad v)
        stop [all v]
      end
      delete this clone
