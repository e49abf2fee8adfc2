version: 1
variables: { gems: 0, time: 20 }
monitors: [gems, time]
sprites:
  Ship:
    costumes: [../art/ship.svg]
    sounds: [../art/thud.wav, ../art/sad.wav, ../art/tada.wav]
    scripts: |
      when flag clicked
      go to x: (-200) y: (0)
      point in direction (90)
      set [gems v] to (0)
      set [time v] to (20)
      forever
        if <key (up arrow v) pressed?> then
          point in direction (0)
          move (6) steps
        end
        if <key (down arrow v) pressed?> then
          point in direction (180)
          move (6) steps
        end
        if <key (left arrow v) pressed?> then
          point in direction (-90)
          move (6) steps
        end
        if <key (right arrow v) pressed?> then
          point in direction (90)
          move (6) steps
        end
        if <<touching (Rock v)?> or <touching (Bug v)?>> then
          start sound (thud v)
          finish [Game Over] [sad]
        end
        if <(time) = (0)> then
          finish [Game Over] [sad]
        end
        if <(gems) = (5)> then
          finish [You win!] [tada]
        end
      end
      when flag clicked
      repeat (20)
        wait (1) seconds
        change [time v] by (-1)
      end
      define finish (words) (tune)
      stop [other scripts in sprite v]
      start sound (tune)
      say (words) for (2) seconds
      stop [all v]
  Gem:
    costumes: [../art/gem.svg]
    sounds: [../art/ding.wav]
    scripts: |
      when flag clicked
      hide
      repeat (5)
        create clone of (myself v)
      end
      when I start as a clone
      go to x: (pick random (-150) to (220)) y: (pick random (-160) to (140))
      show
      wait until <touching (Ship v)?>
      change [gems v] by (1)
      hide
      play sound (ding v) until done
      delete this clone
  Rock:
    costumes: [../art/rock.svg]
    scripts: |
      when flag clicked
      hide
      repeat (5)
        create clone of (myself v)
      end
      when I start as a clone
      go to x: (pick random (-140) to (220)) y: (pick random (-160) to (160))
      show
  Bug:
    costumes: [../art/bug.svg]
    scripts: |
      when flag clicked
      hide
      repeat (5)
        create clone of (myself v)
      end
      when I start as a clone
      go to x: (pick random (0) to (220)) y: (pick random (-160) to (160))
      point in direction (pick random (1) to (360))
      show
      forever
        move (2) steps
        if on edge, bounce
      end
