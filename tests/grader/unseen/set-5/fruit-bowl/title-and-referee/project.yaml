version: 1
variables: { life: 10 }
monitors: [life]
stage:
  backdrops: [../art/sky.svg]
  sounds: [../art/thud.wav, ../art/sad.wav]
  scripts: |
    when I receive [splat v]
    change [life v] by (-2)
    start sound (thud v)
    when I receive [go v]
    wait until <(life) < (1)>
    play sound (sad v) until done
    stop [all v]
sprites:
  Pot:
    costumes: [../art/bowl.svg]
    scripts: |
      when flag clicked
      go to x: (0) y: (-150)
      when [any v] key pressed
      if <key (a v) pressed?> then
        change x by (-20)
      end
      if <key (d v) pressed?> then
        change x by (20)
      end
      if <key (left arrow v) pressed?> then
        set x to (-220)
      end
      if <key (right arrow v) pressed?> then
        set x to (220)
      end
  Snack:
    costumes: [../art/apple.svg, ../art/pear.svg, ../art/plum.svg]
    sounds: [../art/ding.wav]
    scripts: |
      when flag clicked
      hide
      set [life v] to (10)
      when I receive [go v]
      forever
        switch costume to (pick random (1) to (2))
        go to x: (pick random (-200) to (200)) y: (170)
        create clone of (myself v)
        wait (1) seconds
      end
      when I start as a clone
      show
      glide (3) secs to x: (x position) y: (-182)
      broadcast (splat v)
      delete this clone
      when I start as a clone
      wait until <touching (Pot v)?>
      stop [other scripts in sprite v]
      change [life v] by (1)
      play sound (ding v) until done
      delete this clone
  Button:
    costumes: [{ name: play, box: [160, 60], colour: orange, words: Click to play }]
    scripts: |
      when this sprite clicked
      hide
      broadcast (go v)
