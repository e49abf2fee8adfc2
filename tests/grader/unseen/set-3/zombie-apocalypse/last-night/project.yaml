version: 1
variables: { state: dead, clock: 7, hearts: 0, bagged: 11, flash: 0, x of kill: 0, y of kill: 0 }
monitors: [clock, hearts, bagged]
stage:
  backdrops: [../art/title.svg, ../art/night.svg, ../art/dawn.svg]
  backdrop: night
  sounds: [../art/tune.wav]
  scripts: |
    when flag clicked
    forever
      play sound (tune v) until done
    end
sprites:
  Radio:
    x: -150
    y: -60
    costumes: [{ box: [40, 26], colour: gray }]
    sounds: [../art/win.wav, ../art/lose.wav]
    scripts: |
      when flag clicked
      hide
      set [state v] to [menu]
      set [clock v] to (25)
      set [hearts v] to (3)
      set [bagged v] to (0)
      switch backdrop to (title v)
      wait until <key (space v) pressed?>
      switch backdrop to (night v)
      show
      say [Anyone out there?] for (2) seconds
      say [Hold on until sunrise. WASD runs, click shoots.] for (3) seconds
      hide
      set [state v] to [play]
      broadcast (go v)
      wait until <<(hearts) < (1)> or <(clock) < (1)>>
      if <(hearts) < (1)> then
        set [state v] to [dead]
        start sound (lose v)
      else
        set [state v] to [safe]
        switch backdrop to (dawn v)
        start sound (win v)
      end
  box:
    costumes: [{ box: [20, 20], colour: magenta }]
    sounds: [../art/bite.wav]
    variables: { vx: 0, vy: 0 }
    scripts: |
      when flag clicked
      set [ghost v] effect to (100)
      go to x: (0) y: (0)
      set [vx v] to (0)
      set [vy v] to (0)

      when I receive [go v]
      repeat until <not <(state) = [play]>>
        set [vx v] to (((vx) * (0.75)) + ((<key (d v) pressed?> - <key (a v) pressed?>) * (1.4)))
        set [vy v] to (((vy) * (0.75)) + ((<key (w v) pressed?> - <key (s v) pressed?>) * (1.4)))
        change x by (vx)
        change y by (vy)
        if <([abs v] of (x position)) > (232)> then
          set x to ((x position) * (-0.96))
        end
        if <([abs v] of (y position)) > (172)> then
          set y to ((y position) * (-0.96))
        end
        if <(([abs v] of (vx)) + ([abs v] of (vy))) > (0.5)> then
          point in direction (([atan v] of ((vx) / (vy))) + ((180) * <(vy) < (0)>))
        end
      end

      when I receive [go v]
      repeat until <not <(state) = [play]>>
        if <touching (Walker v)?> then
          start sound (bite v)
          change [hearts v] by (-1)
          wait (1) seconds
        end
      end
  Maya:
    costumes: [../art/hero.svg, ../art/hero-fire.svg]
    scripts: |
      when flag clicked
      set [flash v] to (0)
      hide

      when I receive [go v]
      show
      repeat until <not <(state) = [play]>>
        go to (box v)
        point in direction ([direction v] of (box v))
        switch costume to ((1) + <(flash) > (0)>)
        change [flash v] by (-1)
      end
      hide
  Round:
    visible: false
    costumes: [{ box: [12, 5], colour: yellow }]
    sounds: [../art/shot.wav]
    scripts: |
      when I receive [go v]
      repeat until <not <(state) = [play]>>
        if <mouse down?> then
          set [flash v] to (5)
          start sound (shot v)
          go to (box v)
          point towards (mouse-pointer v)
          create clone of (myself v)
          wait (0.25) seconds
        end
      end

      when I start as a clone
      show
      repeat until <<touching (edge v)?> or <touching (Walker v)?>>
        move (15) steps
      end
      wait (0) seconds
      delete this clone
  Walker:
    visible: false
    costumes: [../art/zombie.svg]
    sounds: [../art/splat.wav]
    scripts: |
      when I receive [go v]
      repeat until <not <(state) = [play]>>
        find a spot
        create clone of (myself v)
        wait (1.5) seconds
      end

      define find a spot :: run without screen refresh
      go to (random position v)
      if <(distance to (box v)) < (160)> then
        find a spot
      end

      when I start as a clone
      show
      repeat until <not <(state) = [play]>>
        point towards (box v)
        move (1.2) steps
        if <touching (Round v)?> then
          change [bagged v] by (1)
          create clone of (Puff v)
          set [x of kill v] to (x position)
          set [y of kill v] to (y position)
          hide
          play sound (splat v) until done
          delete this clone
        end
      end
      delete this clone
  Puff:
    visible: false
    costumes: [../art/boom.svg]
    scripts: |
      when I start as a clone
      go to x: (x of kill) y: (y of kill)
      show
      repeat (8)
        change size by (8)
        change [ghost v] effect by (10)
      end
      delete this clone
  Aim:
    costumes: [../art/sight.svg]
    scripts: |
      when flag clicked
      forever
        go to (mouse-pointer v)
      end

      when I receive [go v]
      wait (1) seconds
      repeat until <not <(state) = [play]>>
        change [clock v] by (-1)
        wait (1) seconds
      end
  Sprite7:
    costumes: [../art/drawn-over.svg]
    scripts: |
      when flag clicked
      hide
      wait (0.2) seconds
      wait until <(state) = [dead]>
      go to x: (0) y: (170)
      show
      glide (0.6) secs to x: (0) y: (0)
