version: 1
variables: { points: 0, shown: 0, seconds: 12, t: 0, Speed: 3, Turned: 0, Shade: red, mode: menu, up: 0 }
monitors:
  - { variable: shown, style: label, caption: Score, at: [5, 5] }
  - { variable: t, style: large, at: [420, 5] }
  - { variable: seconds, style: text-field, at: [150, 70] }
  - { variable: Speed, style: slider, min: 1, max: 5, at: [150, 115] }
  - { variable: Turned, style: checkbox, at: [150, 170] }
  - { variable: Shade, style: dropdown, options: [red, green, blue], at: [150, 205] }
stage:
  backdrops: [../art/menu.svg, ../art/field.svg, ../art/end.svg]
sprites:
  fuse:
    visible: false
    variables: { full: 1 }
    scripts: |
      when flag clicked
      forever
        erase all
        if <(mode) = [game]> then
          go to x: (-100) y: (170)
          set pen size to (8)
          pen down
          change x by (((200) * (t)) / (full))
          pen up
        end
      end

      when I receive [game v]
      set [full v] to (round (seconds))
      if <(full) < (1)> then
        set [full v] to (1)
      end
      set [t v] to (full)
      repeat (full)
        wait (1) seconds
        change [t v] by (-1)
      end
      set [mode v] to [over]
      set [shown v] to (points)
      switch backdrop to (end v)
  btn:
    y: -120
    costumes: [../art/play.svg, ../art/drawn-again.svg]
    scripts: |
      when flag clicked
      front page

      define front page
      say []
      set [mode v] to [menu]
      set [points v] to (0)
      set [shown v] to (0)
      switch backdrop to (menu v)
      switch costume to (play v)
      show
      show variable [seconds v]
      show variable [Speed v]
      show variable [Turned v]
      show variable [Shade v]

      when this sprite clicked
      if <(mode) = [over]> then
        front page
      else
        hide
        hide variable [seconds v]
        hide variable [Speed v]
        hide variable [Turned v]
        hide variable [Shade v]
        set [mode v] to [game]
        switch backdrop to (field v)
        broadcast (game v) and wait
        switch costume to (drawn-again v)
        show
        say (join [total ] (points))
      end
  solid:
    visible: false
    costumes: [../art/cube.svg, ../art/sphere.svg, ../art/capsule.svg]
    scripts: |
      when flag clicked
      forever
        wait ((2.5) / (Speed)) seconds
        if <not <(mode) = [over]>> then
          create clone of (myself v)
        end
      end

      when I start as a clone
      switch costume to (pick random (1) to (3))
      go to x: (pick random (-160) to (210)) y: (pick random (-60) to (120))
      if <(Shade) = [green]> then
        set [color v] effect to (66)
      end
      if <(Shade) = [blue]> then
        set [color v] effect to (133)
      end
      turn right ((Turned) * (pick random (0) to (359))) degrees
      show
      repeat (80)
        wait (0) seconds
        if <(mode) = [over]> then
          delete this clone
        end
      end
      delete this clone

      when this sprite clicked
      if <(mode) = [game]> then
        change [points v] by (costume [number v])
      end
      delete this clone

      when I receive [update score v]
      set [shown v] to (points)
  pal:
    x: -205
    y: -150
    costumes: [../art/frog.svg]
    scripts: |
      when flag clicked
      set [up v] to (0)
      forever
        if <(up) = (1)> then
          change y by (40)
          wait (0.25) seconds
          change y by (-40)
          wait (0.25) seconds
        end
      end

      when [1 v] key pressed
      set [up v] to (1)

      when [0 v] key pressed
      set [up v] to (0)
