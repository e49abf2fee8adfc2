version: 1
variables: { score: 0, clock: 10 }
monitors: [score, clock]
stage:
  backdrops: [../art/field.svg, ../art/over.svg, ../art/won.svg]
  sounds: [../art/sad.wav, ../art/tada.wav]
  scripts: |
    when flag clicked
    switch backdrop to (field v)
    set [clock v] to (15)
    repeat until <(clock) = (0)>
      wait (1) seconds
      change [clock v] by (-1)
    end
    broadcast (dead v)
    when I receive [dead v]
    stop [other scripts in sprite v]
    switch backdrop to (over v)
    play sound (sad v) until done
    stop [all v]
    when flag clicked
    wait until <(score) = (5)>
    switch backdrop to (won v)
    start sound (tada v)
    stop [all v]
sprites:
  Sprite1:
    costumes: [../art/ship.svg]
    sounds: [../art/thud.wav]
    scripts: |
      when flag clicked
      set [score v] to (0)
      go to x: (0) y: (-160)
      wait until <<touching (Sprite3 v)?> or <touching (Sprite4 v)?>>
      start sound (thud v)
      broadcast (dead v)
      when [up arrow v] key pressed
      change y by (10)
      when [down arrow v] key pressed
      change y by (-10)
      when [left arrow v] key pressed
      change x by (-10)
      when [right arrow v] key pressed
      change x by (10)
  Sprite2:
    costumes: [../art/gem.svg]
    sounds: [../art/ding.wav]
    scripts: |
      when flag clicked
      show
      repeat (5)
        go to x: (pick random (-220) to (220)) y: (pick random (-110) to (160))
        create clone of (myself v)
      end
      hide
      when I start as a clone
      wait until <touching (Sprite1 v)?>
      hide
      change [score v] by (1)
      start sound (ding v)
  Sprite3:
    costumes: [../art/rock.svg]
    scripts: |
      when flag clicked
      show
      repeat (5)
        go to x: (pick random (-220) to (220)) y: (pick random (-110) to (160))
        create clone of (myself v)
      end
      hide
  Sprite4:
    costumes: [../art/bug.svg]
    scripts: |
      when flag clicked
      hide
      repeat (3)
        create clone of (myself v)
      end
      when I start as a clone
      go to x: (pick random (-220) to (220)) y: (160)
      show
      forever
        glide (4) secs to (random position v)
      end
