version: 1
variables: { nectar: 3, daylight: 0, i: 0, mode: over }
lists: { fx: [10, 90], fy: [40, -70] }
monitors: [daylight, nectar]
stage:
  backdrops: [../art/field.svg]
  scripts: |
    when flag clicked
    set [mode v] to [wait]
    set [nectar v] to (0)
    set [daylight v] to (20)

    when I receive [fly v]
    repeat until <not <(mode) = [play]>>
      wait (1) seconds
      if <(mode) = [play]> then
        change [daylight v] by (-1)
        if <(daylight) = (0)> then
          broadcast (lost v)
        end
      end
    end
sprites:
  bug:
    costumes: [../art/beetle.svg]
    sounds: [../art/crash.wav, ../art/sad.wav, ../art/fanfare.wav]
    scripts: |
      when flag clicked
      go to x: (0) y: (0)
      say [I follow your mouse. Gold drops give more daylight!] for (2) seconds
      set [mode v] to [play]
      broadcast (fly v)
      repeat until <not <(mode) = [play]>>
        if <(distance to (mouse-pointer v)) > (6)> then
          point towards (mouse-pointer v)
          move (5) steps
        end
        if <<touching (thistle v)?> or <touching (hornet v)?>> then
          start sound (crash v)
          broadcast (lost v)
          stop [this script v]
        end
      end

      when I receive [lost v]
      set [mode v] to [over]
      say [Game Over]
      wait (0.4) seconds
      play sound (sad v) until done

      when I receive [full v]
      set [mode v] to [over]
      say [You win!]
      start sound (fanfare v)
  painter:
    visible: false
    costumes: [../art/gem.svg, ../art/coin.svg]
    sounds: [../art/ding.wav]
    lists: { kind: [] }
    scripts: |
      when flag clicked
      set [mode v] to [wait]
      erase all
      delete all of [fx v]
      delete all of [fy v]
      delete all of [kind v]
      repeat (7)
        add (((length of [fx v]) * (64)) + (pick random (-205) to (-180))) to [fx v]
        add ((pick random (45) to (120)) * (((2) * (pick random (0) to (1))) - (1))) to [fy v]
        add ((1) + <(length of [fx v]) > (5)>) to [kind v]
      end
      repeat until <(length of [fx v]) = (0)>
        paint
      end
      broadcast (full v)

      define paint :: run without screen refresh
      erase all
      set [i v] to (length of [fx v])
      repeat (length of [fx v])
        go to x: (item (i) of [fx v]) y: (item (i) of [fy v])
        if <<(mode) = [play]> and <(distance to (bug v)) < (32)>> then
          if <(item (i) of [kind v]) = (2)> then
            change [daylight v] by (4)
          end
          delete (i) of [fx v]
          delete (i) of [fy v]
          delete (i) of [kind v]
          change [nectar v] by (1)
          start sound (ding v)
        else
          switch costume to (item (i) of [kind v])
          stamp
        end
        change [i v] by (-1)
      end
  thistle:
    visible: false
    costumes: [../art/thorn.svg]
    scripts: |
      when flag clicked
      hide
      repeat (5)
        go to (random position v)
        repeat until <(distance to (bug v)) > (80)>
          go to (random position v)
        end
        create clone of (myself v)
      end

      when I start as a clone
      show
  hornet:
    visible: false
    costumes: [../art/wasp.svg]
    scripts: |
      when flag clicked
      hide
      go to x: (-200) y: (160)
      repeat (5)
        create clone of (myself v)
        change x by (100)
      end

      when I start as a clone
      show
      wait until <(mode) = [play]>
      forever
        glide (pick random (5) to (8)) secs to (random position v)
      end

      when I receive [lost v]
      stop [other scripts in sprite v]

      when I receive [full v]
      stop [other scripts in sprite v]
