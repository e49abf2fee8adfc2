version: 1
variables: { Points: 10 }
monitors: [Points]
stage: { backdrops: [../art/sky.svg] }
sprites:
  basket:
    costumes: [../art/bowl.svg]
    scripts: |
      when flag clicked
      go to x: (0) y: (-130)
      when [left arrow v] key pressed
      glide (0.4) secs to x: (-215) y: (-130)
      when [right arrow v] key pressed
      glide (0.4) secs to x: (215) y: (-130)
      when [a v] key pressed
      change x by (-20)
      when [d v] key pressed
      change x by (20)
  apple:
    y: 160
    costumes: [../art/apple.svg, ../art/pear.svg, ../art/plum.svg]
    sounds: [../art/ding.wav, ../art/thud.wav, ../art/sad.wav]
    scripts: |
      when flag clicked
      show
      set [Points v] to (10)
      forever
        go to x: (pick random (-220) to (220)) y: (160)
        create clone of (myself v)
        wait (1) seconds
      end
      when I start as a clone
      forever
        next costume
        wait (0.3) seconds
      end
      when I start as a clone
      forever
        change y by (-5)
        if <touching (basket v)?> then
          start sound (ding v)
          change [Points v] by (1)
          delete this clone
        end
        if <(y position) < (-180)> then
          change [Points v] by (-2)
          play sound (thud v) until done
          delete this clone
        end
      end
      when flag clicked
      forever
        if <(Points) < (1)> then
          play sound (sad v) until done
          stop [all v]
        end
      end
