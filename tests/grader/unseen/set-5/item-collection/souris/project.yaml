version: 1
variables: { bijoux: 0, temps: 10 }
monitors: [temps]
sprites:
  Moi:
    costumes: [../art/ship.svg]
    sounds: [../art/thud.wav, ../art/sad.wav, ../art/tada.wav]
    scripts: |
      when flag clicked
      set [bijoux v] to (0)
      go to x: (0) y: (0)
      repeat until <<touching (Pierre v)?> or <touching (Bete v)?>>
        if <(distance to (mouse-pointer v)) > (6)> then
          point towards (mouse-pointer v)
          move (5) steps
        end
        if <(bijoux) > (4)> then
          stop [other scripts in sprite v]
          say [You win!]
          play sound (tada v) until done
          stop [all v]
        end
      end
      stop [other scripts in sprite v]
      play sound (thud v) until done
      say [Game Over]
      play sound (sad v) until done
      stop [all v]
      when flag clicked
      set [temps v] to (20)
      repeat (20)
        wait (1) seconds
        change [temps v] by (-1)
      end
      stop [other scripts in sprite v]
      say [Game Over]
      play sound (sad v) until done
      stop [all v]
  Bijou:
    costumes: [../art/gem.svg]
    sounds: [../art/ding.wav]
    scripts: |
      when flag clicked
      hide
      repeat (6)
        create clone of (myself v)
      end
      when I start as a clone
      go to (random position v)
      show
      wait until <touching (Moi v)?>
      hide
      change [bijoux v] by (1)
      play sound (ding v) until done
  Pierre:
    costumes: [../art/rock.svg]
    scripts: |
      when flag clicked
      hide
      repeat (5)
        create clone of (myself v)
      end
      when I start as a clone
      go to (random position v)
      show
  Bete:
    costumes: [../art/bug.svg]
    scripts: |
      when flag clicked
      hide
      repeat (5)
        create clone of (myself v)
      end
      when I start as a clone
      go to x: (pick random (-200) to (200)) y: (150)
      point in direction (pick random (1) to (360))
      show
      forever
        move (2) steps
        if on edge, bounce
      end
