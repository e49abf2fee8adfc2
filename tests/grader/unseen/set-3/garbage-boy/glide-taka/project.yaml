version: 1
variables: { afya: 0, kiwango: 2, chupa: 0, chokoleti: 3, kasi: 4, ganda: 0, zimeokotwa: 0 }
monitors:
  [
    { variable: afya, at: [4, 4] },
    { variable: kiwango, at: [370, 4] },
    { variable: chupa, at: [40, 334] },
    { variable: chokoleti, at: [200, 334] },
  ]
stage:
  backdrops: [../art/screen.svg]
  sounds: [../art/tune.wav]
  scripts: |
    when I receive [anza v]
    forever
      play sound (tune v) until done
    end
sprites:
  ukuta: { costumes: [../art/walls.svg] }
  pipa:
    x: 0
    y: 120
    costumes: [../art/can.svg]
    scripts: |
      when I receive [anza v]
      forever
        change [kiwango v] by (1)
        set [zimeokotwa v] to (0)
        broadcast (upya v)
        wait (0.5) seconds
        wait until <<touching (Juma v)?> and <(zimeokotwa) > (0)>>
      end
  Juma:
    rotation: left-right
    costumes: [../art/boy.svg]
    sounds: [../art/ouch.wav]
    scripts: |
      when flag clicked
      go to x: (0) y: (-130)

      when I receive [upya v]
      go to x: (0) y: (-130)

      define hatua (upande)
      point in direction (upande)
      move (kasi) steps
      if <touching (ukuta v)?> then
        move ((0) - (kasi)) steps
      end

      when I receive [anza v]
      repeat until <<(afya) < (1)> or <<touching (panya v)?> or <touching (Beni v)?>>>
        if <key (w v) pressed?> then
          hatua (0)
        end
        if <key (a v) pressed?> then
          hatua (-90)
        end
        if <key (s v) pressed?> then
          hatua (180)
        end
        if <key (d v) pressed?> then
          hatua (90)
        end
      end
      broadcast (mwisho v)
      start sound (ouch v)
      say [Mchezo umeisha] for (1) seconds
      stop [all v]
  panya:
    visible: false
    rotation: left-right
    costumes: [../art/rat.svg]
    lists: { mahali: [-190, -120, 130, 200] }
    variables: { k: 0 }
    scripts: |
      when I receive [upya v]
      delete this clone

      when I receive [upya v]
      set [k v] to (0)
      repeat (4)
        change [k v] by (1)
        go to x: (item (k) of [mahali v]) y: (90)
        create clone of (myself v)
      end

      when I start as a clone
      show
      wait (0.5) seconds
      forever
        point in direction (pick random (1) to (360))
        repeat (8)
          wait until <(ganda) = (0)>
          glide (0.2) secs to x: ((x position) + (((5) * ((kiwango) + (1))) * ([sin v] of (direction)))) y: ((y position) + (((5) * ((kiwango) + (1))) * ([cos v] of (direction))))
          if on edge, bounce
        end
      end

      go to (random position v)
  Beni:
    visible: false
    costumes: [../art/ben.svg]
    scripts: |
      when flag clicked
      hide

      when I receive [upya v]
      forever
        hide
        wait (pick random (10) to (16)) seconds
        go to x: (-220) y: (150)
        if <(distance to (Juma v)) < (150)> then
          set x to (220)
        end
        show
        repeat (10)
          wait until <(ganda) = (0)>
          glide (0.4) secs to x: ((x position) + ((([x position v] of (Juma v)) - (x position)) / (8))) y: ((y position) + ((([y position v] of (Juma v)) - (y position)) / (8)))
        end
      end
  taka:
    visible: false
    costumes: [../art/bottle.svg, ../art/choc.svg]
    sounds: [../art/blip.wav]
    scripts: |
      when I receive [upya v]
      delete this clone

      when I receive [upya v]
      switch costume to (bottle v)
      go to x: (pick random (-210) to (-110)) y: (pick random (-120) to (40))
      create clone of (myself v)
      next costume
      go to x: (pick random (120) to (210)) y: (pick random (-120) to (40))
      create clone of (myself v)

      when I start as a clone
      show
      wait until <touching (Juma v)?>
      broadcast (costume [name v])
      change [zimeokotwa v] by (1)
      change [afya v] by (5)
      start sound (blip v)
      repeat (8)
        change size by (-10)
        change [ghost v] effect by (12)
      end
      delete this clone
  mfuko1:
    x: -218
    y: -165
    costumes: [../art/bottle.svg]
    scripts: |
      when I receive [bottle v]
      change [chupa v] by (1)

      when this sprite clicked
      if <(chupa) > (0)> then
        change [chupa v] by (-1)
        set [ganda v] to (1)
        wait (3) seconds
        set [ganda v] to (0)
      end
  mfuko2:
    x: -58
    y: -165
    costumes: [../art/choc.svg]
    scripts: |
      when I receive [choc v]
      change [chokoleti v] by (1)

      when this sprite clicked
      if <(chokoleti) > (0)> then
        set [kasi v] to (7)
        wait (5) seconds
        set [kasi v] to (4)
      end
  pazia:
    costumes: [../art/title-sw.svg]
    scripts: |
      when flag clicked
      go to x: (0) y: (0)
      show
      set [afya v] to (45)
      set [kiwango v] to (0)
      set [chupa v] to (0)
      set [chokoleti v] to (0)
      set [kasi v] to (4)
      set [ganda v] to (0)

      when I receive [fungua v]
      glide (1) secs to x: (0) y: (340)
      hide
      broadcast (anza v)
      forever
        wait (1) seconds
        change [afya v] by (-1)
      end

      when I receive [mwisho v]
      stop [other scripts in sprite v]
  kitufe:
    y: -70
    costumes: [../art/anza.svg]
    scripts: |
      when flag clicked
      show

      when this sprite clicked
      hide
      broadcast (fungua v)
