version: 1
variables: { T: 20, K: 0, frames: 0, px: 0, py: 0, click: 0, held: 0, over: 0 }
monitors: [{ variable: T, style: large }, K]
stage:
  backdrops: [../art/night.svg]
  sounds: [../art/tune.wav, ../art/shot.wav]
  scripts: |
    when flag clicked
    set [T v] to (20)
    set [K v] to (0)
    set [frames v] to (0)
    set [over v] to (0)
    start sound (tune v)
    repeat until <not <(over) = (0)>>
      set [click v] to (<<mouse down?> and <(held) = (0)>> + (0))
      set [held v] to (<mouse down?> + (0))
      if <(click) = (1)> then
        start sound (shot v)
      end
      change [frames v] by (1)
      // 60 fps
      if <((frames) mod (60)) = (0)> then
        change [T v] by (-1)
      end
      if <((frames) mod (45)) = (1)> then
        create clone of (enemy v)
      end
      if <(T) = (0)> then
        set [over v] to (2)
      end
      broadcast (tick v)
    end
    broadcast (results v)
sprites:
  me:
    costumes: [../art/hero.svg, ../art/hero-fire.svg]
    scripts: |
      when flag clicked
      go to x: (0) y: (0)

      when I receive [tick v]
      try [a] (-90)
      try [d] (90)
      try [w] (0)
      try [s] (180)
      set [px v] to (x position)
      set [py v] to (y position)
      switch costume to ((held) + (1))

      define try (k) (d)
      if <key (k) pressed?> then
        point in direction (d)
        move (5) steps
      end

      define dash
      move (60) steps
  enemy:
    visible: false
    costumes: [../art/zombie.svg, ../art/boom.svg]
    sounds: [../art/splat.wav, ../art/bite.wav]
    variables: { mode: 0, tx: 0, ty: 0 }
    scripts: |
      when I start as a clone
      place
      point towards (me v)
      set [mode v] to (1)
      show

      define place :: run without screen refresh
      go to (random position v)
      repeat until <(distance to (me v)) > (150)>
        go to (random position v)
      end

      when I receive [tick v]
      if <(mode) > (1)> then
        change [mode v] by (1)
        if <(mode) > (9)> then
          delete this clone
        end
      end
      if <(mode) = (1)> then
        move (1.5) steps
        if on edge, bounce
        if <<(click) = (1)> and <touching (mouse-pointer v)?>> then
          set [mode v] to (2)
          switch costume to (boom v)
          start sound (splat v)
          change [K v] by (1)
        else
          if <touching (me v)?> then
            start sound (bite v)
            set [over v] to (1)
          end
        end
      end
  ui:
    costumes: [../art/sight.svg, ../art/drawn-over.svg, { name: yes, words: You survived the zombie apocalypse! }]
    sounds: [../art/lose.wav, ../art/win.wav]
    scripts: |
      when I receive [tick v]
      switch costume to (sight v)
      go to (mouse-pointer v)

      when I receive [results v]
      wait (0.3) seconds
      go to x: (0) y: (30)
      go to [front v] layer
      switch costume to ((over) + (1))
      play sound (over) until done
