version: 1
variables: { Coins: 0, Time: 10 }
monitors: [Coins, Time]
stage:
  backdrops: [../art/field.svg, ../art/over.svg, ../art/won.svg]
  sounds: [../art/sad.wav, ../art/tada.wav]
  scripts: |
    when flag clicked
    switch backdrop to (field v)
    set [Coins v] to (0)
    set [Time v] to (30)
    repeat until <(Time) < (1)>
      wait (0.5) seconds
      change [Time v] by (-1)
    end
    switch backdrop to (over v)
    when flag clicked
    wait until <(Coins) = (5)>
    switch backdrop to (won v)
    stop [other scripts in sprite v]
    play sound (tada v) until done
    stop [all v]
    when backdrop switches to [over v]
    stop [other scripts in sprite v]
    play sound (sad v) until done
    stop [all v]
sprites:
  Hero:
    costumes: [../art/up.svg, ../art/down.svg, ../art/left.svg, ../art/right.svg]
    sounds: [../art/thud.wav]
    scripts: |
      when flag clicked
      switch backdrop to (field v)
      go to x: (0) y: (-150)
      repeat until <not <(backdrop [number v]) = (1)>>
        if <key (w v) pressed?> then
          switch costume to (up v)
          change y by (7)
        end
        if <key (s v) pressed?> then
          switch costume to (down v)
          change y by (-7)
        end
        if <key (a v) pressed?> then
          switch costume to (left v)
          change x by (-7)
        end
        if <key (d v) pressed?> then
          switch costume to (right v)
          change x by (7)
        end
        if <<touching (Spike v)?> or <touching (Bee v)?>> then
          start sound (thud v)
          switch backdrop to (over v)
        end
      end
  Coin:
    costumes: [../art/gem.svg]
    sounds: [../art/ding.wav]
    scripts: |
      when flag clicked
      hide
      repeat (5)
        create clone of (myself v)
      end
      when I start as a clone
      go to x: (pick random (-220) to (220)) y: (pick random (-100) to (150))
      show
      wait until <touching (Hero v)?>
      change [Coins v] by (1)
      hide
      play sound (ding v) until done
  Spike:
    costumes: [../art/rock.svg]
    scripts: |
      when flag clicked
      go to x: (-180) y: (20)
      repeat (4)
        create clone of (myself v)
        change x by (90)
      end
  Bee:
    costumes: [../art/bug.svg]
    scripts: |
      when flag clicked
      hide
      repeat (5)
        create clone of (myself v)
      end
      when I start as a clone
      go to x: (pick random (-200) to (200)) y: (pick random (-100) to (160))
      show
      forever
        move (3) steps
        if on edge, bounce
      end
