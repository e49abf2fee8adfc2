version: 1
variables: { elu: 7, tase: 5, vesi: 0, šokolaad: 0, samm: 3, stopp: 0, korjatud: 0 }
monitors:
  [
    { variable: elu, at: [4, 4] },
    { variable: tase, at: [395, 4] },
    { variable: vesi, at: [36, 334] },
    { variable: šokolaad, at: [170, 334] },
  ]
stage:
  backdrops: [../art/title-paths.svg, ../art/green-walls.svg, ../art/over.svg]
  sounds: [../art/tune.wav]
  scripts: |
    when flag clicked
    switch backdrop to (title-paths v)
    set [tase v] to (1)
    set [vesi v] to (0)
    set [šokolaad v] to (0)
    set [samm v] to (3)
    set [stopp v] to (0)
    set [elu v] to (50)
    repeat until <(elu) < (1)>
      wait (1) seconds
      change [elu v] by (-1)
    end
    switch backdrop to (over v)

    when backdrop switches to [over v]
    wait (0.7) seconds
    stop [all v]

    when I receive [muusika v]
    forever
      play sound (tune v) until done
    end
sprites:
  Sprait1:
    y: -80
    costumes: [../art/start-paths.svg]
    scripts: |
      when flag clicked
      show

      when this sprite clicked
      hide
      switch backdrop to (green-walls v)
      broadcast (sõnum1 v)
  Sprait2:
    costumes: [../art/boy.svg]
    sounds: [../art/ouch.wav]
    variables: { vanax: 0, vanay: 0 }
    scripts: |
      when flag clicked
      hide

      when I receive [sõnum1 v]
      set [korjatud v] to (0)
      go to x: (205) y: (-125)
      show
      repeat until <(backdrop [name v]) = [over]>
        set [vanax v] to (x position)
        set [vanay v] to (y position)
        change x by ((samm) * (<key (d v) pressed?> - <key (a v) pressed?>))
        change y by ((samm) * (<key (w v) pressed?> - <key (s v) pressed?>))
        if <touching color [#00aaff]?> then
          go to x: (vanax) y: (vanay)
        end
        if <<touching (Sprait4 v)?> or <touching (Sprait5 v)?>> then
          switch backdrop to (over v)
        end
      end
      hide
      start sound (ouch v)
  Sprait3:
    x: -205
    y: 115
    costumes: [../art/can.svg]
    scripts: |
      when flag clicked
      hide
      forever
        wait until <<(distance to (Sprait2 v)) < (32)> and <(korjatud) > (1)>>
        change [tase v] by (1)
        broadcast (sõnum1 v)
        wait (1) seconds
      end

      when I receive [sõnum1 v]
      show
  Sprait4:
    visible: false
    rotation: don't rotate
    costumes: [../art/rat.svg]
    scripts: |
      when I receive [sõnum1 v]
      delete this clone

      when I receive [sõnum1 v]
      repeat ((tase) + (2))
        create clone of (myself v)
      end

      define koht :: run without screen refresh
      go to (Sprait2 v)
      show
      repeat until <<(distance to (Sprait2 v)) > (170)> and <not <touching color [#00aaff]?>>>
        go to x: (pick random (-210) to (210)) y: (pick random (-140) to (140))
      end

      when I start as a clone
      koht
      point in direction (0)
      forever
        if <(stopp) = (0)> then
          move ((tase) + (1)) steps
          if <<touching color [#00aaff]?> or <touching (edge v)?>> then
            move ((-1) - (tase)) steps
            if <(tase) < (3)> then
              turn right (180) degrees
            else
              turn right (pick random (90) to (270)) degrees
            end
          end
        end
      end
  Sprait5:
    rotation: don't rotate
    costumes: [../art/ben.svg]
    scripts: |
      when flag clicked
      hide

      when I receive [sõnum1 v]
      forever
        hide
        wait (pick random (7) to (11)) seconds
        go to x: (0) y: (130)
        show
        say [BIG BEN] for (1) seconds
        repeat (150)
          point towards (mouse-pointer v)
          move ((2) - ((2) * (stopp))) steps
          if <touching color [#00aaff]?> then
            move (-2) steps
          end
        end
      end
  Sprait6:
    visible: false
    costumes: [../art/bottle.svg, ../art/choc.svg]
    sounds: [../art/blip.wav]
    scripts: |
      when I receive [sõnum1 v]
      delete this clone

      when I receive [sõnum1 v]
      repeat (2)
        next costume
        go to x: ((150) - ((140) * (costume [number v]))) y: (pick random (-125) to (-20))
        create clone of (myself v)
      end

      when I start as a clone
      show
      wait until <touching (Sprait2 v)?>
      change [vesi v] by ((2) - (costume [number v]))
      change [šokolaad v] by ((costume [number v]) - (1))
      change [korjatud v] by (1)
      change [elu v] by (10)
      hide
      play sound (blip v) until done
      delete this clone
  Sprait7:
    x: -220
    y: -165
    costumes: [../art/bottle.svg]
    scripts: |
      when flag clicked
      forever
        set [ghost v] effect to ((70) * <(vesi) = (0)>)
      end

      when this sprite clicked
      if <(vesi) > (0)> then
        change [vesi v] by (-1)
        set [stopp v] to (1)
        set [stopp v] to (0)
        wait (3) seconds
      end
  Sprait8:
    x: -88
    y: -165
    costumes: [../art/choc.svg]
    scripts: |
      when flag clicked
      forever
        set [ghost v] effect to ((70) * <(šokolaad) = (0)>)
      end

      when this sprite clicked
      if <(šokolaad) > (0)> then
        change [šokolaad v] by (-1)
        change [samm v] by (1.5)
      end
