version: 1
variables: { pts: 0, best: 31, clicks: 0, secs: 15, left: 0, pace: 3, tumble: 0, paint: Red, phase: 2, hop: 0 }
lists: { bag: [2], paints: [Red, Yellow, Green, Blue], hues: [0, 33, 66, 133], gaps: [75, 50, 30, 18, 9] }
monitors:
  - { variable: pts, style: large, at: [5, 5] }
  - { variable: best, at: [380, 5] }
  - { variable: left, at: [380, 32] }
  - { variable: secs, style: text-field, caption: Seconds, at: [150, 70] }
  - { variable: pace, style: slider, min: 1, max: 5, at: [150, 115] }
  - { variable: tumble, style: checkbox, at: [150, 170] }
  - { variable: paint, style: dropdown, options: [Red, Yellow, Green, Blue], at: [150, 205] }
stage:
  backdrops: [../art/menu.svg, ../art/field.svg, ../art/end.svg]
sprites:
  Coach:
    x: -200
    y: -145
    costumes: [../art/frog.svg]
    variables: { vy: 0 }
    scripts: |
      when flag clicked
      set [hop v] to (0)
      broadcast (menu v)
      forever
        change [vy v] by (-1)
        change y by (vy)
        if <(y position) < (-144)> then
          set y to (-145)
          set [vy v] to ((10) * (hop))
        end
      end

      when [any v] key pressed
      if <key (1 v) pressed?> then
        set [hop v] to (1)
      end
      if <key (0 v) pressed?> then
        set [hop v] to (0)
      end

      when I receive [menu v]
      set [phase v] to (0)
      set [pts v] to (0)
      switch backdrop to (menu v)
      say [Pace: 1 Super Slow, 2 Slow, 3 Normal, 4 Fast, 5 Super Fast]
      show variable [secs v]
      show variable [pace v]
      show variable [tumble v]
      show variable [paint v]

      when I receive [ready v]
      hide variable [secs v]
      hide variable [pace v]
      hide variable [tumble v]
      hide variable [paint v]
      switch backdrop to (field v)
      set [left v] to (round (secs))
      if <(left) < (1)> then
        set [left v] to (1)
      end
      say [Ready] for (1) seconds
      say [Steady] for (1) seconds
      say [Go!] for (0.5) seconds
      set [phase v] to (1)
      repeat (left)
        wait (1) seconds
        change [left v] by (-1)
      end
      set [phase v] to (2)
      if <(pts) > (best)> then
        set [best v] to (pts)
      end
      switch backdrop to (end v)
      say (join (join [You got ] (pts)) [ points])
  Go:
    y: -110
    costumes: [../art/play.svg, ../art/drawn-again.svg]
    scripts: |
      when I receive [menu v]
      switch costume to (play v)
      show
      wait until <not <mouse down?>>
      wait until <<mouse down?> and <touching (mouse-pointer v)?>>
      hide
      broadcast (ready v) and wait
      switch costume to (drawn-again v)
      show
      wait until <not <mouse down?>>
      wait until <<mouse down?> and <touching (mouse-pointer v)?>>
      broadcast (menu v)
  Thing:
    visible: false
    costumes: [../art/capsule.svg, ../art/cube.svg, ../art/sphere.svg]
    sounds: [../art/pop.wav]
    variables: { worth: 0 }
    scripts: |
      when flag clicked
      forever
        wait until <(phase) = (1)>
        if <(length of [bag v]) = (0)> then
          add (1) to [bag v]
          insert (2) at (pick random (1) to (2)) of [bag v]
          insert (3) at (pick random (1) to (3)) of [bag v]
        end
        set [worth v] to (item (1) of [bag v])
        delete (1) of [bag v]
        create clone of (myself v)
        wait ((item (pace) of [gaps v]) / (30)) seconds
      end

      when I start as a clone
      switch costume to (((worth) mod (3)) + (1))
      set [color v] effect to (item (item # of (paint) in [paints v]) of [hues v])
      if <<(tumble) = (1)> or <(tumble) = [true]>> then
        turn left (pick random (1) to (360)) degrees
      end
      go to x: (pick random (-150) to (200)) y: (pick random (-20) to (120))
      show
      repeat until <<(y position) < (-140)> or <(phase) > (1)>>
        change y by (-1.5)
      end
      delete this clone

      when this sprite clicked
      if <(worth) > (0)> then
        change [clicks v] by (1)
        change [pts v] by (worth)
        set [worth v] to (0)
        start sound (pop v)
        repeat (5)
          change size by (-18)
        end
        delete this clone
      end
