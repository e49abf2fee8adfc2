version: 1
variables: { state: dead, mood: 12, LEVEL: 4, water: 2, candy: 1, ice: 0, rush: 0, found: 1 }
monitors: [{ variable: LEVEL, at: [385, 4] }]
stage:
  backdrops: [../art/logo.svg, ../art/title-en.svg, ../art/screen.svg, ../art/over.svg]
  backdrop: over
  sounds: [../art/tune.wav, ../art/ouch.wav]
  scripts: |
    when flag clicked
    set [state v] to [menu]
    hide variable [LEVEL v]
    set [LEVEL v] to (0)
    set [water v] to (0)
    set [candy v] to (0)
    set [mood v] to (100)
    switch backdrop to (logo v)
    wait (2) seconds
    switch backdrop to (title-en v)
    forever
      play sound (tune v) until done
    end

    when I receive [round v]
    set [state v] to [load]
    broadcast (wipe v) and wait
    change [LEVEL v] by (1)
    show variable [LEVEL v]
    set [found v] to (0)
    set [ice v] to (0)
    set [rush v] to (0)
    broadcast (build v) and wait
    set [state v] to [play]

    when I receive [die v]
    set [state v] to [dead]
    broadcast (wipe v)
    switch backdrop to (over v)
    play sound (ouch v) until done
    stop [all v]
sprites:
  Sprite2:
    y: -80
    visible: false
    costumes: [../art/start.svg]
    scripts: |
      when flag clicked
      hide

      when backdrop switches to [title-en v]
      show
      repeat until <<mouse down?> and <touching (mouse-pointer v)?>>
        set size to ((100) + ((6) * ([sin v] of ((timer) * (200))))) %
      end
      hide
      switch backdrop to (screen v)
      broadcast (story v) and wait
      broadcast (round v)
  map:
    costumes: [../art/walls.svg]
    scripts: |
      when flag clicked
      hide

      when I receive [story v]
      show
  goal:
    x: 205
    y: 105
    costumes: [../art/can.svg]
    scripts: |
      when flag clicked
      hide

      when I receive [story v]
      show
  hb:
    costumes: [{ box: [18, 22], colour: magenta }]
    variables: { vx: 0, vy: 0 }
    scripts: |
      when flag clicked
      set [ghost v] effect to (100)
      go to x: (-205) y: (-105)
      forever
        if <(state) = [play]> then
          physics ((0.9) + (<(rush) > (0)> * (0.7)))
          change [ice v] by (-1)
          change [rush v] by (-1)
          change [mood v] by (-0.07)
          if <<(mood) < (0)> or <<touching (enemy v)?> or <touching (boss v)?>>> then
            broadcast (die v)
          else
            if <<touching (goal v)?> and <(found) > (0)>> then
              broadcast (round v)
            end
          end
        end
      end

      when I receive [wipe v]
      go to x: (-205) y: (-105)
      set [vx v] to (0)
      set [vy v] to (0)

      define physics (a) :: run without screen refresh
      set [vx v] to (((vx) * (0.8)) + ((a) * (<key (d v) pressed?> - <key (a v) pressed?>)))
      set [vy v] to (((vy) * (0.8)) + ((a) * (<key (w v) pressed?> - <key (s v) pressed?>)))
      change x by (vx)
      if <<touching (map v)?> or <([abs v] of (x position)) > (228)>> then
        change x by ((0) - (vx))
        set [vx v] to (0)
      end
      change y by (vy)
      if <<touching (map v)?> or <([abs v] of (y position)) > (138)>> then
        change y by ((0) - (vy))
        set [vy v] to (0)
      end
  skin:
    costumes: [../art/boy.svg]
    scripts: |
      when flag clicked
      hide

      when I receive [story v]
      go to (hb v)
      show
      say [It is so dirty out here.] for (2) seconds
      say [Help me get home!] for (2) seconds

      when I receive [build v]
      broadcast (follow v)

      when I receive [follow v]
      forever
        go to (hb v)
        point in direction ((90) + ((3) * ([vx v] of (hb v))))
      end
  enemy:
    visible: false
    rotation: don't rotate
    costumes: [../art/rat.svg]
    scripts: |
      when I receive [wipe v]
      delete this clone

      when I receive [build v]
      repeat (4)
        create clone of (myself v)
      end

      define find a spot :: run without screen refresh
      go to (hb v)
      show
      repeat until <<(distance to (hb v)) > (170)> and <not <touching (map v)?>>>
        go to x: (pick random (-210) to (210)) y: (pick random (-125) to (125))
      end

      when I start as a clone
      find a spot
      point in direction (pick random (1) to (360))
      forever
        if <<(state) = [play]> and <(ice) < (1)>> then
          move ((1) + ((LEVEL) * (0.6))) steps
          if <<touching (map v)?> or <<([abs v] of (x position)) > (225)> or <([abs v] of (y position)) > (135)>>> then
            move ((-1) - ((LEVEL) * (0.6))) steps
            point in direction (pick random (1) to (360))
          end
        end
      end
  boss:
    visible: false
    rotation: don't rotate
    costumes: [../art/ben.svg]
    scripts: |
      when flag clicked
      hide

      when I receive [wipe v]
      stop [other scripts in sprite v]
      hide

      when I receive [follow v]
      forever
        wait (pick random (9) to (14)) seconds
        go to x: (((400) * <([x position v] of (hb v)) < (0)>) - (200)) y: (0)
        show
        repeat (170)
          if <(ice) < (1)> then
            point towards (hb v)
            move (1.6) steps
            if <touching (map v)?> then
              move (-1.6) steps
            end
          end
        end
        hide
      end
  loot:
    visible: false
    costumes: [../art/bottle.svg, ../art/choc.svg]
    sounds: [../art/blip.wav]
    scripts: |
      when I receive [wipe v]
      delete this clone

      when I receive [build v]
      set x to (-140)
      repeat (4)
        next costume
        set y to (pick random (-100) to (110))
        create clone of (myself v)
        change x by (88)
      end

      when I start as a clone
      show
      repeat until <touching (hb v)?>
        point in direction ((90) + ((12) * ([sin v] of ((timer) * (180)))))
      end
      if <(costume [number v]) = (1)> then
        change [water v] by (1)
      else
        change [candy v] by (1)
      end
      change [found v] by (1)
      set [mood v] to ((mood) + (((100) - (mood)) / (2)))
      hide
      play sound (blip v) until done
      delete this clone
  slots:
    visible: false
    costumes: [../art/bottle.svg, ../art/choc.svg]
    variables: { n: 0 }
    scripts: |
      when I receive [story v]
      set [n v] to (0)
      repeat (8)
        change [n v] by (1)
        switch costume to (bottle v)
        go to x: ((-235) + ((n) * (20))) y: (-165)
        create clone of (myself v)
        switch costume to (choc v)
        set x to ((n) * (28))
        create clone of (myself v)
      end

      when I start as a clone
      forever
        if <<<(costume [number v]) = (1)> and <(n) > (water)>> or <<(costume [number v]) = (2)> and <(n) > (candy)>>> then
          hide
        else
          show
        end
      end

      when this sprite clicked
      if <(costume [number v]) = (1)> then
        change [water v] by (-1)
        set [ice v] to (105)
      else
        change [candy v] by (-1)
        set [rush v] to (150)
      end
  pen:
    visible: false
    scripts: |
      when flag clicked
      forever
        bar
      end

      define bar :: run without screen refresh
      erase all
      if <(state) = [play]> then
        set pen size to (10)
        set pen color to [#333333]
        go to x: (-125) y: (165)
        pen down
        set x to (-225)
        set pen color to [#ff4466]
        change x by (mood)
        pen up
      end
