version: 1
variables: { left: 25, found: 0, state: play }
monitors: [found, left]
sprites:
  Rover:
    costumes: [../art/ship.svg]
    scripts: |
      when flag clicked
      set [state v] to [play]
      set [found v] to (0)
      go to x: (0) y: (0)
      point in direction (90)
      reset timer
      repeat until <not <(state) = [play]>>
        turn right ((8) * (<key (right arrow v) pressed?> - <key (left arrow v) pressed?>)) degrees
        move ((5) * (<key (up arrow v) pressed?> - <key (down arrow v) pressed?>)) steps
        if <([abs v] of (x position)) > (235)> then
          set x to ((x position) * (-0.96))
        end
        if <([abs v] of (y position)) > (175)> then
          set y to ((y position) * (-0.95))
        end
        set [left v] to ((25) - ([floor v] of (timer)))
        if <(left) < (1)> then
          set [state v] to [sad]
        end
        if <(found) = (6)> then
          set [state v] to [tada]
        end
      end
      broadcast (end v)
  Thing:
    visible: false
    variables: { n: 0 }
    costumes: [../art/gem.svg, ../art/rock.svg, ../art/bug.svg]
    sounds: [../art/ding.wav, ../art/thud.wav]
    scripts: |
      when flag clicked
      populate
      define populate :: run without screen refresh
      set [n v] to (0)
      repeat (18)
        change [n v] by (1)
        switch costume to (((n) mod (3)) + (1))
        go to x: (0) y: (0)
        repeat until <(([abs v] of (x position)) + ([abs v] of (y position))) > (110)>
          go to x: (pick random (-210) to (210)) y: (pick random (-150) to (150))
        end
        point in direction (pick random (1) to (360))
        create clone of (myself v)
      end
      when I start as a clone
      show
      repeat until <not <(state) = [play]>>
        if <(costume [name v]) = [bug]> then
          move (1.5) steps
          if on edge, bounce
        end
        if <touching (Rover v)?> then
          if <(costume [name v]) = [gem]> then
            change [found v] by (1)
            hide
            play sound (ding v) until done
            delete this clone
          else
            start sound (thud v)
            set [state v] to [sad]
          end
        end
      end
  Sign:
    costumes: [{ name: sad, words: Game Over }, { name: tada, words: You win! }]
    sounds: [../art/sad.wav, ../art/tada.wav]
    scripts: |
      when flag clicked
      hide
      when I receive [end v]
      switch costume to (state)
      show
      play sound (state) until done
