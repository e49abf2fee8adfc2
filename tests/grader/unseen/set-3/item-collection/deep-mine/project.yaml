version: 1
variables: { Points: 28, Gems: 10, Air: 7, Floor: 2, on: 0 }
monitors: [Gems, Air, Floor, { variable: Points, style: label, caption: Points, at: [370, 5] }]
stage:
  backdrops: [../art/field.svg]
  scripts: |
    when flag clicked
    set [on v] to (0)
    set [Points v] to (0)
    set [Gems v] to (0)
    set [Air v] to (45)
    set [Floor v] to (1)

    when I receive [go v]
    broadcast (build v) and wait
    set [on v] to (1)
    wait until <(Gems) = (5)>
    set [Floor v] to (2)
    broadcast (build v) and wait
    wait until <(Gems) = (10)>
    broadcast (won v)
sprites:
  box:
    costumes: [{ box: [28, 28], colour: black }]
    sounds: [../art/crash.wav]
    scripts: |
      when flag clicked
      set [ghost v] effect to (100)

      when I receive [build v]
      go to x: (0) y: (0)

      when I receive [go v]
      forever
        if <(on) = (1)> then
          step <key (d v) pressed?> (90)
          step <key (a v) pressed?> (-90)
          step <key (w v) pressed?> (0)
          step <key (s v) pressed?> (180)
          if <<touching (spikes v)?> or <touching (bats v)?>> then
            start sound (crash v)
            broadcast (bang v)
            broadcast (dead v)
            set [on v] to (0)
          end
        end
      end

      define step <down> (way)
      if <down> then
        point in direction (way)
        move (5) steps
        if <<([abs v] of (x position)) > (225)> or <([abs v] of (y position)) > (165)>> then
          move (-5) steps
        end
      end
  miner:
    costumes: [../art/kid-up.svg, ../art/kid-right.svg, ../art/kid-down.svg, ../art/kid-left.svg, ../art/boom.svg]
    costume: boom
    scripts: |
      when flag clicked
      hide

      when I receive [go v]
      show
      forever
        go to (box v)
        switch costume to (((([direction v] of (box v)) mod (360)) / (90)) + (1))
      end

      when I receive [bang v]
      stop [other scripts in sprite v]
      switch costume to (boom v)
  loot:
    visible: false
    costumes: [../art/coin.svg, ../art/gem.svg]
    sounds: [../art/ding.wav]
    scripts: |
      when I receive [build v]
      if <(size) = (100)> then
        repeat (5)
          next costume
          go to x: (pick random (-210) to (210)) y: ((pick random (50) to (140)) * (((2) * (pick random (0) to (1))) - (1)))
          create clone of (myself v)
        end
      end

      when I start as a clone
      set size to (110) %
      show
      wait until <<(on) = (1)> and <touching (box v)?>>
      hide
      change [Gems v] by (1)
      change [Points v] by ((costume [number v]) * (5))
      play sound (ding v) until done
      delete this clone
  spikes:
    visible: false
    costumes: [../art/rock.svg]
    scripts: |
      when I receive [build v]
      if <(1) = (1)> then
        delete this clone
      end
      repeat ((4) + (Floor))
        go to (random position v)
        repeat until <(distance to (box v)) > (70)>
          go to (random position v)
        end
        create clone of (myself v)
      end

      when I start as a clone
      show
  bats:
    visible: false
    rotation: left-right
    costumes: [../art/wasp.svg]
    scripts: |
      when I receive [build v]
      if <(1) = (1)> then
        delete this clone
      end
      repeat ((3) + ((2) * (Floor)))
        go to x: (pick random (-200) to (200)) y: ((pick random (40) to (160)) * (((2) * (pick random (0) to (1))) - (1)))
        create clone of (myself v)
      end

      when I start as a clone
      show
      forever
        move ((1.5) * (on)) steps
        if on edge, bounce
      end
  UI:
    costumes:
      [{ name: menu, box: [340, 90], colour: gold, words: DEEP MINE - click me }, ../art/sign-a.svg, ../art/sign-b.svg]
    costume: sign-b
    sounds: [../art/sad.wav, ../art/fanfare.wav]
    scripts: |
      when flag clicked
      switch costume to (menu v)
      go to [front v] layer
      show
      wait until <<mouse down?> and <touching (mouse-pointer v)?>>
      hide
      broadcast (go v)
      repeat until <(Air) = (0)>
        wait (1) seconds
        change [Air v] by (-1)
      end
      broadcast (dead v)

      when I receive [dead v]
      finish [sign-a] [sad]

      when I receive [won v]
      finish [sign-b] [fanfare]

      define finish (sign) (noise)
      stop [other scripts in sprite v]
      set [on v] to (0)
      switch costume to (sign)
      go to [front v] layer
      show
      play sound (noise) until done
      stop [all v]
