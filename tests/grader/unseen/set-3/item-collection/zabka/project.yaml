version: 1
variables: { muchy: 0, czas: 30 }
monitors: [muchy, czas]
stage:
  backdrops: [../art/sea.svg, ../art/screen-a.svg, ../art/screen-b.svg]
  sounds: [../art/sad.wav, ../art/fanfare.wav]
  scripts: |
    when flag clicked
    switch backdrop to (sea v)
    set [czas v] to (30)
    repeat (30)
      wait (1) seconds
      change [czas v] by (-1)
    end
    switch backdrop to (screen-a v)

    when backdrop switches to [screen-a v]
    stop [other scripts in sprite v]
    play sound (sad v) until done
    set [muchy v] to (0)
    stop [all v]

    when backdrop switches to [screen-b v]
    start sound (fanfare v)
    set [muchy v] to (0)
    stop [all v]
sprites:
  Żabka:
    costumes: [../art/beetle.svg]
    sounds: [../art/crash.wav]
    scripts: |
      when flag clicked
      go to x: (0) y: (0)
      wait until <<touching (Kolec v)?> or <touching (Osa v)?>>
      start sound (crash v)
      switch backdrop to (screen-a v)

      when [up arrow v] key pressed
      hop (0)

      when [down arrow v] key pressed
      hop (180)

      when [left arrow v] key pressed
      hop (-90)

      when [right arrow v] key pressed
      hop (90)

      define hop (kąt)
      if <(backdrop [number v]) = (1)> then
        point in direction (kąt)
        repeat (4)
          move (5) steps
        end
      end
  Mucha:
    visible: false
    costumes: [../art/coin.svg]
    sounds: [../art/ding.wav]
    variables: { zjedzone: 0 }
    scripts: |
      when flag clicked
      set [zjedzone v] to (0)
      set x to (-200)
      repeat (5)
        set y to ((20) * (pick random (-7) to (7)))
        change x by (70)
        create clone of (myself v)
      end

      when I start as a clone
      change x by ((10) * (pick random (2) to (3)))
      show
      wait until <<touching (Żabka v)?> and <(backdrop [number v]) = (1)>>
      change [muchy v] by (1)
      hide
      broadcast (mniam v)
      play sound (ding v) until done
      delete this clone

      when I receive [mniam v]
      change [zjedzone v] by (1)
      if <(zjedzone) = (5)> then
        wait (0.5) seconds
        switch backdrop to (screen-b v)
      end
  Kolec:
    visible: false
    costumes: [../art/thorn.svg]
    variables: { n: 0 }
    scripts: |
      when flag clicked
      set [n v] to (1)
      repeat until <(n) = (5)>
        go to x: (((n) * (110)) + (pick random (-290) to (-260))) y: (pick random (-150) to (150))
        create clone of (myself v)
        change [n v] by (1)
      end

      when I start as a clone
      show
  Lilia:
    costumes: [../art/rock.svg]
    scripts: |
      when flag clicked
      go to (random position v)
      go to [back v] layer
  Osa:
    visible: false
    costumes: [../art/wasp.svg]
    scripts: |
      when flag clicked
      set y to (-150)
      repeat (6)
        set x to (pick random (-200) to (200))
        create clone of (myself v)
        change y by (60)
      end

      when I start as a clone
      show
      repeat until <(backdrop [number v]) > (1)>
        change x by (2)
        if <(x position) > (230)> then
          set x to (-230)
        end
      end
