version: 1
variables: { Score: 0, Timer: 0, Speed: 3, delay: 1, Rotate: 0, Colour: red, tint: 0, jumping: 0 }
monitors:
  - Score
  - Timer
  - { variable: Speed, style: slider, min: 1, max: 5, at: [20, 90] }
  - { variable: Rotate, style: slider, min: 0, max: 1, at: [20, 145] }
  - { variable: Colour, style: dropdown, options: [red, green, blue], at: [300, 90] }
stage:
  backdrops: [../art/menu.svg, ../art/field.svg, ../art/end.svg]
  scripts: |
    when flag clicked
    set [Score v] to (0)
    switch backdrop to (menu v)

    when backdrop switches to [menu v]
    show variable [Speed v]
    show variable [Rotate v]
    show variable [Colour v]

    when backdrop switches to [field v]
    hide variable [Speed v]
    hide variable [Rotate v]
    hide variable [Colour v]
    set [tint v] to (((66) * <(Colour) = [green]>) + ((133) * <(Colour) = [blue]>))
    set [delay v] to (2.5)
    if <(Speed) > (1)> then
      set [delay v] to (1.6)
    end
    if <(Speed) > (2)> then
      set [delay v] to (1)
    end
    if <(Speed) > (3)> then
      set [delay v] to (0.6)
    end
    if <(Speed) > (5)> then
      set [delay v] to (0.3)
    end
    repeat until <(Timer) < (1)>
      wait (1) seconds
      change [Timer v] by (-1)
    end
    next backdrop
sprites:
  Hopkins:
    x: 195
    y: -145
    costumes: [../art/frog.svg]
    scripts: |
      when backdrop switches to [menu v]
      say [Welcome to the show!] for (2) seconds
      say [Cubes 1, spheres 2, capsules 3.] for (2) seconds
      ask [How long shall we play, in seconds?] and wait
      set [Timer v] to (round (answer))
      if <(Timer) < (1)> then
        set [Timer v] to (1)
      end
      broadcast (asked v)

      when backdrop switches to [end v]
      say (join (Score) [ points, ladies and gentlemen!])

      when [1 v] key pressed
      set [jumping v] to (1)
      repeat until <(jumping) = (0)>
        glide (0.25) secs to x: (195) y: (-95)
        glide (0.25) secs to x: (195) y: (-145)
      end

      when [0 v] key pressed
      set [jumping v] to (0)
  Buzzer:
    y: -100
    costumes: [../art/play.svg, ../art/drawn-again.svg]
    scripts: |
      when flag clicked
      hide

      when I receive [asked v]
      switch costume to (play v)
      show

      when backdrop switches to [end v]
      switch costume to (drawn-again v)
      show

      when this sprite clicked
      hide
      switch backdrop to (next backdrop v)
  Prize:
    visible: false
    costumes: [../art/sphere.svg, ../art/capsule.svg, ../art/cube.svg]
    lists: { values: [2, 3, 1] }
    scripts: |
      when backdrop switches to [field v]
      repeat until <(backdrop [name v]) = [end]>
        set [color v] effect to (tint)
        create clone of (myself v)
        next costume
        wait (delay) seconds
      end

      when I start as a clone
      clear graphic effects
      go to x: (pick random (-200) to (150)) y: (pick random (-140) to (110))
      if <(Rotate) = (1)> then
        turn right (pick random (0) to (359)) degrees
      end
      show
      wait until <(backdrop [name v]) = [end]>
      delete this clone

      when this sprite clicked
      change [Score v] by (item (costume [number v]) of [values v])
      delete this clone
