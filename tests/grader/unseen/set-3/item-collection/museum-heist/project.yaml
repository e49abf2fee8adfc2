version: 1
variables: { alarm in: 25, loot: 0, news: '' }
lists: { bag: [gem, gem], trapX: [-170, -80, 60, 150, 190], trapY: [90, -110, 120, -60, 70] }
monitors: [loot, alarm in, { variable: news, style: large, at: [200, 160], visible: false }]
stage:
  backdrops: [../art/field.svg]
  sounds: [../art/sad.wav, ../art/fanfare.wav, ../art/tune.wav]
  scripts: |
    when flag clicked
    hide variable [news v]
    delete all of [bag v]
    set [alarm in v] to (25)
    forever
      set [loot v] to (length of [bag v])
    end

    when I receive [heist v]
    repeat until <(alarm in) < (1)>
      wait (1) seconds
      change [alarm in v] by (-1)
    end
    set [news v] to [GAME OVER]
    show variable [news v]
    play sound (sad v) until done
    stop [all v]

    when I receive [heist v]
    wait until <(loot) = (5)>
    stop [other scripts in sprite v]
    set [news v] to [YOU WIN!]
    show variable [news v]
    play sound (fanfare v) until done
    stop [all v]

    when I receive [caught v]
    set [news v] to [GAME OVER]
    show variable [news v]
    play sound (sad v) until done
    stop [this script v]
sprites:
  Thief:
    costumes: [../art/kid-down.svg, ../art/kid-up.svg, ../art/kid-left.svg, ../art/kid-right.svg]
    sounds: [../art/crash.wav]
    scripts: |
      when flag clicked
      go to x: (0) y: (0)
      switch costume to (kid-down v)
      ask [What is your code name?] and wait
      say (join [Good luck agent ] (answer)) for (2) seconds
      broadcast (heist v)
      forever
        walk [up] (0) (5)
        walk [down] (0) (-5)
        walk [left] (-5) (0)
        walk [right] (5) (0)
      end

      define walk (way) (dx) (dy)
      if <key (join (way) [ arrow]) pressed?> then
        switch costume to (join [kid-] (way))
        change x by (dx)
        change y by (dy)
      end

      when I receive [heist v]
      wait until <<touching (Trap v)?> or <touching (Guard v)?>>
      start sound (crash v)
      broadcast (caught v)
  Jewel:
    visible: false
    costumes: [../art/gem.svg]
    sounds: [../art/ding.wav]
    scripts: |
      when I receive [heist v]
      repeat (5)
        create clone of (myself v)
      end

      when I start as a clone
      go to x: (pick random (-210) to (210)) y: (pick random (-150) to (150))
      wait (0.2) seconds
      show
      find a spot
      wait until <touching (Thief v)?>
      start sound (ding v)
      add [gem] to [bag v]
      glide (0.3) secs to x: (-220) y: (170)
      delete this clone

      define find a spot :: run without screen refresh
      repeat until <<(distance to (Thief v)) > (50)> and <not <touching (Trap v)?>>>
        go to x: (pick random (-210) to (210)) y: (pick random (-150) to (150))
      end
  Trap:
    visible: false
    costumes: [../art/thorn.svg]
    variables: { k: 0 }
    scripts: |
      when I receive [heist v]
      set [k v] to (0)
      repeat (5)
        change [k v] by (1)
        go to (random position v)
        create clone of (myself v)
      end

      when I start as a clone
      go to x: (item (k) of [trapX v]) y: (item (k) of [trapY v])
      show
  Guard:
    visible: false
    costumes: [../art/wasp.svg]
    variables: { angle: 0 }
    scripts: |
      when I receive [heist v]
      repeat (5)
        change [angle v] by (72)
        create clone of (myself v)
      end

      when I start as a clone
      forever
        go to x: ((170) * ([sin v] of (angle))) y: ((125) * ([cos v] of (angle)))
        change [angle v] by (0.6)
        show
      end
