version: 1
variables: { calon: 0, lefel: 3, ar ôl: 0, rhewi: 0, saib: 0.1, byw: 0 }
lists:
  { bag: [potel], waliau: ['-80,0', '-80,20', '-80,-20', '-80,40', '60,-60', '80,-60', '100,-60', '40,80', '40,60'] }
monitors: [{ variable: lefel, at: [4, 4] }, { list: bag, at: [385, 200], size: [95, 120] }]
stage:
  backdrops: [../art/title-cy.svg, ../art/prompt.svg, ../art/diwedd.svg]
  scripts: |
    when flag clicked
    set [byw v] to (0)
    set [lefel v] to (0)
    set [calon v] to (5)
    set [rhewi v] to (0)
    set [saib v] to (0.1)
    delete all of [bag v]
    hide list [bag v]
    hide variable [lefel v]
    switch backdrop to (title-cy v)
    forever
      play note (48) for (0.5) beats
      play note (55) for (0.5) beats
      play note (60) for (0.25) beats
      play note (58) for (0.75) beats
    end

    when backdrop switches to [prompt v]
    change [lefel v] by (1)
    set [ar ôl v] to (2)
    set [byw v] to (1)
    show list [bag v]
    show variable [lefel v]

    when backdrop switches to [diwedd v]
    set [byw v] to (0)
    stop [other scripts in sprite v]
    play drum (4) for (1) beats
    stop [all v]
sprites:
  Botwm:
    y: -70
    costumes: [../art/dechrau.svg]
    scripts: |
      when flag clicked
      show

      when this sprite clicked
      hide
      switch backdrop to (prompt v)
      broadcast (cychwyn v)
  Bric:
    visible: false
    costumes: [{ box: [18, 18], colour: '#999999' }]
    variables: { i: 0 }
    scripts: |
      when flag clicked
      erase all

      when I receive [cychwyn v]
      adeiladu

      define adeiladu :: run without screen refresh
      show
      set x to (-220)
      repeat (20)
        set y to (-120)
        repeat (13)
          if <[waliau v] contains (join (x position) (join [,] (y position)))?> then
            stamp
          end
          change y by (20)
        end
        change x by (20)
      end
      hide
  Adref:
    x: -200
    y: -120
    costumes: [../art/can.svg]
    scripts: |
      when flag clicked
      hide

      when backdrop switches to [prompt v]
      show
      wait (0.2) seconds
      wait until <<touching (Dai v)?> and <(ar ôl) = (0)>>
      broadcast (eto v)
  Dai:
    size: 70
    costumes: [../art/boy.svg]
    scripts: |
      when flag clicked
      hide

      when I receive [eto v]
      switch backdrop to (prompt v)

      when backdrop switches to [prompt v]
      go to x: (120) y: (120)
      show

      when I receive [cychwyn v]
      repeat until <(byw) = (0)>
        cam (<key (d v) pressed?> - <key (a v) pressed?>) (0)
        cam (0) (<key (w v) pressed?> - <key (s v) pressed?>)
      end

      define cam (h) (f)
      if <not <((h) + (f)) = (0)>> then
        if <not <[waliau v] contains (join ((x position) + ((h) * (20))) (join [,] ((y position) + ((f) * (20)))))?>> then
          if <<([abs v] of (((x position) + (50)) + ((h) * (20)))) < (180)> and <([abs v] of ((y position) + ((f) * (20)))) < (150)>> then
            change x by ((h) * (20))
            change y by ((f) * (20))
          end
        end
        wait (saib) seconds
      end
  Llygoden:
    visible: false
    size: 80
    rotation: left-right
    costumes: [../art/rat.svg, ../art/ben.svg]
    variables: { rhif: 0, hx: 0, hy: 0 }
    scripts: |
      when backdrop switches to [prompt v]
      delete this clone

      when backdrop switches to [prompt v]
      stop [other scripts in sprite v]
      switch costume to (rat v)
      set [rhif v] to (0)
      repeat (3)
        go to x: ((-220) + (((rhif) * (80)) + ((20) * (pick random (0) to (2))))) y: ((20) * (pick random (-7) to (7)))
        create clone of (myself v)
        change [rhif v] by (1)
      end
      switch costume to (ben v)
      forever
        wait (12) seconds
        go to x: (-220) y: (140)
        if <(distance to (Dai v)) < (150)> then
          go to x: (120) y: (-140)
        end
        create clone of (myself v)
      end

      when I start as a clone
      show
      set [rhif v] to (0)
      forever
        wait ((0.6) / ((lefel) + (0.5))) seconds
        wait until <(rhewi) = (0)>
        if <(costume [name v]) = [ben]> then
          point towards (Dai v)
          point in direction ((90) * (round ((direction) / (90))))
          change [rhif v] by (1)
          if <(rhif) > (16)> then
            delete this clone
          end
        else
          if <(pick random (1) to (2)) = (1)> then
            point in direction ((90) * (pick random (0) to (3)))
          end
        end
        set [hx v] to ((x position) + ((20) * (round ([sin v] of (direction)))))
        set [hy v] to ((y position) + ((20) * (round ([cos v] of (direction)))))
        if <<not <[waliau v] contains (join (hx) (join [,] (hy)))?>> and <<([abs v] of ((hx) + (50))) < (180)> and <([abs v] of (hy)) < (150)>>> then
          go to x: (hx) y: (hy)
        else
          if <(costume [name v]) = [rat]> then
            turn right (180) degrees
            go to x: (((2) * (x position)) - (hx)) y: (((2) * (y position)) - (hy))
          end
        end
      end

      when I start as a clone
      wait until <touching (Dai v)?>
      switch backdrop to (diwedd v)
  Potel:
    costumes: [../art/bottle.svg]
    scripts: |
      when flag clicked
      hide

      when backdrop switches to [prompt v]
      go to x: ((20) * (pick random (0) to (6))) y: (-120)
      show
      wait until <touching (Dai v)?>
      hide
      add [potel] to [bag v]
      broadcast (codi v)
  Siocled:
    costumes: [../art/choc.svg]
    scripts: |
      when flag clicked
      hide

      when backdrop switches to [prompt v]
      go to x: (-140) y: ((20) * (pick random (0) to (6)))
      show
      wait until <touching (Dai v)?>
      hide
      add [siocled] to [bag v]
      broadcast (codi v)
  Calon:
    x: 190
    y: 150
    costumes:
      - { name: c1, box: [16, 14], colour: '#ff4444' }
      - { name: c2, box: [32, 14], colour: '#ff8844' }
      - { name: c3, box: [48, 14], colour: '#ffdd44' }
      - { name: c4, box: [64, 14], colour: '#aaff44' }
      - { name: c5, box: [80, 14], colour: '#44ff44' }
    sounds: [../art/blip.wav]
    scripts: |
      when flag clicked
      hide

      when I receive [cychwyn v]
      show
      repeat until <(calon) < (1)>
        switch costume to (calon)
        wait (9) seconds
        change [calon v] by (-1)
      end
      hide
      switch backdrop to (diwedd v)

      when I receive [codi v]
      start sound (blip v)
      change [ar ôl v] by (-1)
      if <(calon) < (5)> then
        change [calon v] by (1)
        switch costume to (calon)
      end
  Yfed:
    x: 170
    y: -162
    costumes: [../art/bottle.svg]
    scripts: |
      when flag clicked
      forever
        if <[bag v] contains [potel]?> then
          show
        else
          hide
        end
      end

      when this sprite clicked
      delete (item # of [potel] in [bag v]) of [bag v]
      set [rhewi v] to (1)
      wait (4) seconds
      set [rhewi v] to (0)
  Bwyta:
    x: 210
    y: -162
    costumes: [../art/choc.svg]
    scripts: |
      when flag clicked
      forever
        if <[bag v] contains [siocled]?> then
          show
        else
          hide
        end
      end

      when this sprite clicked
      delete (item # of [siocled] in [bag v]) of [bag v]
      set [saib v] to (0.05)
      wait (6) seconds
      set [saib v] to (0.1)
