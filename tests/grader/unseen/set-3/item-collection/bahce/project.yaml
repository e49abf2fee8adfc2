version: 1
variables: { elmas: 0, süre: 15, bitti: 0 }
monitors: [{ variable: elmas, style: large }, süre]
stage:
  backdrops: [../art/field.svg]
  sounds: [../art/tick.wav]
  scripts: |
    when flag clicked
    set [bitti v] to (0)
    set [elmas v] to (0)
    set [süre v] to (15)
    repeat until <(süre) = (0)>
      play sound (tick v) until done
      wait (1) seconds
      change [süre v] by (-1)
    end
    broadcast (kayıp v)

    when I receive [dur v]
    set [bitti v] to (1)
    stop [other scripts in sprite v]
sprites:
  Böcek:
    rotation: don't rotate
    costumes: [../art/beetle.svg]
    sounds: [../art/crash.wav]
    variables: { dx: 0, dy: 0 }
    scripts: |
      when flag clicked
      go to x: (0) y: (0)
      set [dx v] to (0)
      set [dy v] to (0)
      wait until <(bitti) = (0)>
      repeat until <(bitti) = (1)>
        set [dx v] to ((0.7) * ((dx) + ((2.5) * (<key (right arrow v) pressed?> - <key (left arrow v) pressed?>))))
        set [dy v] to ((0.7) * ((dy) + ((2.5) * (<key (up arrow v) pressed?> - <key (down arrow v) pressed?>))))
        go to x: ((x position) + (dx)) y: ((y position) + (dy))
        point in direction (([atan v] of ((dx) / (dy))) + ((180) * <(dy) < (0)>))
        if on edge, bounce
        if <<touching color [#c2185b]?> or <touching color [#5a1a7a]?>> then
          start sound (crash v)
          broadcast (kayıp v)
          stop [this script v]
        end
      end
  Elmas:
    costumes: [../art/gem.svg]
    sounds: [../art/ding.wav]
    scripts: |
      when flag clicked
      show
      repeat (5)
        yer
        create clone of (myself v)
      end
      yer
      bekle

      when I start as a clone
      bekle

      define yer
      go to x: ((pick random (50) to (210)) * (((2) * (pick random (0) to (1))) - (1))) y: (pick random (-150) to (120))

      define bekle
      wait until <<touching (Böcek v)?> and <(bitti) = (0)>>
      start sound (ding v)
      change [elmas v] by (1)
      hide
  Tehlike:
    visible: false
    rotation: left-right
    costumes: [../art/thorn.svg, ../art/wasp.svg]
    scripts: |
      when flag clicked
      repeat (10)
        next costume
        go to x: (pick random (-220) to (220)) y: ((pick random (60) to (160)) * (((2) * (pick random (0) to (1))) - (1)))
        create clone of (myself v)
      end

      when I start as a clone
      show
      if <(costume [name v]) = [wasp]> then
        repeat until <(bitti) = (1)>
          move (2) steps
          if on edge, bounce
        end
      end
  Bulut:
    y: 140
    costumes: [../art/cloud.svg]
    sounds: [../art/sad.wav, ../art/fanfare.wav]
    scripts: |
      when flag clicked
      go to [back v] layer
      go to x: (-150) y: (110)
      forever
        glide (6) secs to x: (150) y: (110)
        glide (6) secs to x: (-150) y: (110)
      end

      when flag clicked
      wait (0.1) seconds
      wait until <(elmas) > (4)>
      broadcast (dur v)
      start sound (fanfare v)
      say [Kazandın!] for (3) seconds
      stop [all v]

      when I receive [kayıp v]
      broadcast (dur v)
      start sound (sad v)
      say [Oyun bitti!] for (3) seconds
      stop [all v]
