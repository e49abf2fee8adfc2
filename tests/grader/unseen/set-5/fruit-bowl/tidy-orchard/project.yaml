version: 1
variables: { score: 0 }
monitors: [score]
stage: { backdrops: [../art/sky.svg] }
sprites:
  Bowl:
    costumes: [../art/bowl.svg]
    scripts: |
      when flag clicked
      go to x: (0) y: (-150)
      forever
        if <key (right arrow v) pressed?> then
          change x by (12)
        end
        if <key (left arrow v) pressed?> then
          change x by (-12)
        end
      end
      when [a v] key pressed
      change x by (-20)
      when [d v] key pressed
      change x by (20)
  Fruit:
    costumes: [../art/apple.svg, ../art/pear.svg, ../art/plum.svg]
    sounds: [../art/ding.wav, ../art/thud.wav, ../art/sad.wav]
    scripts: |
      when flag clicked
      hide
      switch costume to (apple v)
      set [score v] to (10)
      repeat until <(score) < (1)>
        create clone of (myself v)
        next costume
        wait (1) seconds
      end
      play sound (sad v) until done
      stop [all v]
      when I start as a clone
      go to x: (pick random (-210) to (210)) y: (170)
      show
      forever
        change y by (-5)
        if <touching (Bowl v)?> then
          change [score v] by (1)
          play sound (ding v) until done
          delete this clone
        end
        if <(y position) < (-180)> then
          change [score v] by (-2)
          play sound (thud v) until done
          delete this clone
        end
      end
