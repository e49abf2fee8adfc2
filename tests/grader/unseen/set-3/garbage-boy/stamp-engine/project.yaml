version: 1
variables:
  { maila: 2, poza: 31, ura: 1, txokolatea: 0, px: 40, py: 10, izotz: 0, azkar: 0, t: 0, i: 0, ok: 0, egoera: 2 }
lists: { X: [], Y: [], N: [], M: [] }
monitors:
  - { variable: poza, style: bar, max: 60, colour: '#66ff66', at: [4, 2] }
  - { variable: maila, at: [390, 4] }
  - { variable: ura, style: large, at: [150, 334] }
  - { variable: txokolatea, style: large, at: [300, 334] }
stage:
  backdrops: [../art/title-eu.svg, ../art/prompt.svg]
  sounds: [../art/tune.wav]
  scripts: |
    when flag clicked
    set [egoera v] to (0)
    switch backdrop to (title-eu v)
    forever
      play sound (tune v) until done
    end

    when stage clicked
    if <<(egoera) = (1)> and <(mouse y) < (-148)>> then
      if <<([abs v] of ((mouse x) + (110))) < (20)> and <(ura) > (0)>> then
        change [ura v] by (-1)
        set [izotz v] to ((t) + (100))
      end
      if <<([abs v] of ((mouse x) - (40))) < (20)> and <(txokolatea) > (0)>> then
        change [txokolatea v] by (-1)
        set [azkar v] to ((t) + (180))
      end
    end
sprites:
  hasi:
    y: -70
    costumes: [../art/hasi.svg]
    scripts: |
      when flag clicked
      show

      when this sprite clicked
      hide
      switch backdrop to (prompt v)
      set [egoera v] to (1)
  motorra:
    costumes:
      - ../art/rat.svg
      - ../art/bottle.svg
      - ../art/choc.svg
      - ../art/ben.svg
      - ../art/can.svg
      - ../art/walls.svg
      - ../art/boy.svg
    sounds: [../art/blip.wav, ../art/ouch.wav]
    rotation: don't rotate
    variables: { v: 0 }
    scripts: |
      when flag clicked
      hide
      erase all
      set [maila v] to (0)
      set [ura v] to (0)
      set [txokolatea v] to (0)
      set [poza v] to (60)
      wait until <(egoera) = (1)>
      maila berria
      show
      repeat until <(egoera) = (2)>
        urratsa
      end
      say [Amaitu da!]
      play sound (ouch v) until done
      wait (2) seconds
      stop [all v]

      define libre (x) (y)
      set [ok v] to <<([abs v] of (x)) < (228)> and <([abs v] of (y)) < (136)>>
      if <<<([abs v] of ((x) + (69))) < (25)> and <([abs v] of ((y) - (20))) < (73)>> or <<([abs v] of ((x) - (81))) < (25)> and <([abs v] of ((y) + (35))) < (68)>>> then
        set [ok v] to [false]
      end

      define gehitu (mota)
      set [ok v] to [false]
      repeat until <<(ok) = [true]> and <(([abs v] of ((x position) - (px))) + ([abs v] of ((y position) - (py)))) > (190)>>
        go to x: (pick random (-210) to (165)) y: (pick random (-125) to (125))
        libre (x position) (y position)
      end
      add (x position) to [X v]
      add (y position) to [Y v]
      add (pick random (1) to (360)) to [N v]
      add (mota) to [M v]

      define maila berria :: run without screen refresh
      change [maila v] by (1)
      set [t v] to (0)
      set [izotz v] to (0)
      set [azkar v] to (0)
      set [px v] to (-205)
      set [py v] to (110)
      delete all of [X v]
      delete all of [Y v]
      delete all of [N v]
      delete all of [M v]
      gehitu (2)
      gehitu (3)
      repeat (3)
        gehitu (1)
      end
      go to x: (px) y: (py)

      define ibili (dx) (dy)
      libre ((px) + (dx)) ((py) + (dy))
      if <(ok) = [true]> then
        change [px v] by (dx)
        change [py v] by (dy)
      end

      define urratsa :: run without screen refresh
      erase all
      change [t v] by (1)
      set [v v] to ((4) + ((3) * <(t) < (azkar)>))
      ibili ((v) * (<key (d v) pressed?> - <key (a v) pressed?>)) (0)
      ibili (0) ((v) * (<key (w v) pressed?> - <key (s v) pressed?>))
      if <((t) mod (20)) = (0)> then
        change [poza v] by (-1)
      end
      if <((t) mod (450)) = (270)> then
        gehitu (4)
      end
      if <<((t) mod (450)) = (0)> and <[M v] contains (4)?>> then
        replace item (item # of (4) in [M v]) of [M v] with (0)
      end
      set [i v] to (0)
      repeat (length of [M v])
        change [i v] by (1)
        if <(item (i) of [M v]) > (0)> then
          gauza (item (i) of [M v]) ((px) - (item (i) of [X v])) ((py) - (item (i) of [Y v]))
        end
      end
      marraztu (6) (0) (0)
      marraztu (5) (210) (-110)
      if <(ura) > (0)> then
        marraztu (2) (-110) (-165)
      end
      if <(txokolatea) > (0)> then
        marraztu (3) (40) (-165)
      end
      switch costume to (boy v)
      go to x: (px) y: (py)
      if <(poza) < (1)> then
        set [egoera v] to (2)
      end
      if <<<(px) > (186)> and <(py) < (-80)>> and <((item (1) of [M v]) * (item (2) of [M v])) = (0)>> then
        maila berria
      end

      define marraztu (c) (x) (y)
      switch costume to (c)
      go to x: (x) y: (y)
      stamp

      define gauza (m) (dx) (dy)
      marraztu (m) (item (i) of [X v]) (item (i) of [Y v])
      if <<((m) mod (3)) = (1)> and <(t) > (izotz)>> then
        if <(m) = (4)> then
          point in direction (([atan v] of ((dx) / (dy))) + ((180) * <(dy) < (0)>))
          move (1.5) steps
        else
          point in direction (item (i) of [N v])
          move ((maila) + (1)) steps
        end
        libre (x position) (y position)
        if <(ok) = [true]> then
          replace item (i) of [X v] with (x position)
          replace item (i) of [Y v] with (y position)
        else
          replace item (i) of [N v] with (pick random (1) to (360))
        end
      end
      if <<([abs v] of (dx)) < (19)> and <([abs v] of (dy)) < (19)>> then
        if <((m) mod (3)) = (1)> then
          set [egoera v] to (2)
        else
          replace item (i) of [M v] with (0)
          change [ura v] by <(m) = (2)>
          change [txokolatea v] by <(m) = (3)>
          set [poza v] to (60)
          start sound (blip v)
        end
      end
