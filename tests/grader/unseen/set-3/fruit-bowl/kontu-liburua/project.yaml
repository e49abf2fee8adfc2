version: 1
variables: { puntuak: 4, non: 120, hurrengoa: 31, bizirik: 0 }
lists: { ilara: [-2] }
monitors: [{ variable: puntuak, style: large }]
stage:
  backdrops: [../art/orchard.svg]
  sounds: [../art/tune.wav]
  scripts: |
    when flag clicked
    set volume to (30) %
    forever
      play sound (tune v) until done
    end

    when flag clicked
    set [non v] to (0)
    forever
      if <key (a v) pressed?> then
        change [non v] by (-20)
      end
      if <key (d v) pressed?> then
        change [non v] by (20)
      end
      if <key (left arrow v) pressed?> then
        change [non v] by (-9)
      end
      if <key (right arrow v) pressed?> then
        change [non v] by (9)
      end
      if <([abs v] of (non)) > (220)> then
        set [non v] to ((220) * ((non) / ([abs v] of (non))))
      end
    end
sprites:
  Hostoa:
    visible: false
    costumes: [../art/leaf.svg]
    scripts: |
      when flag clicked
      hide
      forever
        wait (pick random (0.4) to (0.9)) seconds
        create clone of (myself v)
      end

      when I start as a clone
      go to x: (pick random (-230) to (230)) y: (175)
      show
      repeat (110)
        change y by (-3)
        turn right (7) degrees
      end
      delete this clone
  Saskia:
    y: -150
    costumes: [../art/bowl.svg]
    scripts: |
      when flag clicked
      forever
        go to x: (non) y: (-150)
      end
  Epailea:
    x: -210
    y: 90
    size: 70
    costumes: [../art/farmer.svg]
    sounds: [../art/sad.wav]
    scripts: |
      when flag clicked
      delete all of [ilara v]
      set [puntuak v] to (10)
      set [bizirik v] to (1)
      repeat until <not <(puntuak) > (0)>>
        if <(length of [ilara v]) > (0)> then
          change [puntuak v] by (item (1) of [ilara v])
          delete (1) of [ilara v]
        end
      end
      set [bizirik v] to (0)
      say [Galdu duzu!]
      play sound (sad v) until done
      stop [all v]

      set [puntuak v] to (100)
      say [proba]
  Fruta:
    visible: false
    variables: { abiadura: 0 }
    costumes: [../art/orange.svg, ../art/plum.svg, ../art/pear.svg, ../art/apple.svg]
    sounds: [../art/chime.wav, ../art/thud.wav]
    scripts: |
      when flag clicked
      hide
      reset timer
      set [hurrengoa v] to (1)
      forever
        wait until <(timer) > (hurrengoa)>
        change [hurrengoa v] by (1)
        if <(bizirik) = (1)> then
          create clone of (myself v)
        end
      end

      when I start as a clone
      go to (random position v)
      set y to (175)
      set [abiadura v] to (1)
      show
      forever
        change [abiadura v] by (0.08)
        change y by ((0) - (abiadura))
        switch costume to ((([floor v] of ((timer) * (3))) mod (4)) + (1))
        if <touching (Saskia v)?> then
          amaitu (1) [chime]
        end
        if <(y position) < (-178)> then
          amaitu (-2) [thud]
        end
      end

      define amaitu (balioa) (soinua)
      set [ghost v] effect to (100)
      add (balioa) to [ilara v]
      play sound (soinua) until done
      delete this clone
