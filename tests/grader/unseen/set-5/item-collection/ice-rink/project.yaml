version: 1
variables: { stars: 0, to go: 5, fuel: 15, vx: 0, vy: 0 }
monitors: [stars, fuel]
sprites:
  Skater:
    costumes: [../art/ship.svg]
    scripts: |
      when flag clicked
      go to x: (0) y: (-150)
      set [vx v] to (0)
      set [vy v] to (0)
      forever
        set [vx v] to (((vx) * (0.85)) + (<key (right arrow v) pressed?> - <key (left arrow v) pressed?>))
        set [vy v] to (((vy) * (0.85)) + (<key (up arrow v) pressed?> - <key (down arrow v) pressed?>))
        change x by (vx)
        change y by (vy)
        if <(([abs v] of (vx)) + ([abs v] of (vy))) > (0.5)> then
          point in direction (([atan v] of ((vx) / (vy))) + ((180) * <(vy) < (0)>))
        end
      end
      when I receive [freeze v]
      stop [other scripts in sprite v]
  Judge:
    x: 190
    y: 110
    visible: false
    costumes: [{ name: judge, box: [40, 40], colour: purple }]
    sounds: [../art/sad.wav, ../art/tada.wav]
    scripts: |
      when flag clicked
      hide
      set [fuel v] to (15)
      repeat until <(fuel) < (1)>
        wait (1) seconds
        change [fuel v] by (-1)
      end
      broadcast (lose v)
      when flag clicked
      set [to go v] to (5)
      wait until <(to go) = (0)>
      stop [other scripts in sprite v]
      broadcast (freeze v)
      show
      start sound (tada v)
      say [You win!] for (2) seconds
      stop [all v]
      when I receive [lose v]
      stop [other scripts in sprite v]
      broadcast (freeze v)
      show
      start sound (sad v)
      say [Game Over] for (2) seconds
      stop [all v]
  Star:
    visible: false
    costumes: [../art/gem.svg]
    sounds: [../art/ding.wav]
    scripts: |
      when flag clicked
      repeat (5)
        create clone of (myself v)
      end
      when I start as a clone
      go to x: (pick random (-210) to (210)) y: (pick random (-100) to (150))
      show
      wait until <touching (Skater v)?>
      start sound (ding v)
      change [stars v] by (1)
      change [fuel v] by (2)
      repeat (8)
        change size by (-10)
      end
      hide
      change [to go v] by (-1)
  Hazard:
    visible: false
    variables: { speed: 0 }
    costumes: [../art/rock.svg, ../art/bug.svg]
    sounds: [../art/thud.wav]
    scripts: |
      when flag clicked
      scatter (3) [rock] (0)
      scatter (5) [bug] (2)
      define scatter (many) (look) (pace)
      switch costume to (look)
      set [speed v] to (pace)
      repeat (many)
        go to x: (pick random (-210) to (210)) y: (pick random (-100) to (150))
        create clone of (myself v)
      end
      when I start as a clone
      show
      repeat until <touching (Skater v)?>
        move (speed) steps
        if on edge, bounce
      end
      start sound (thud v)
      broadcast (lose v)
