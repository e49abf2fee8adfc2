version: 1
variables: { happy: 20, lvl: 2, fast: 0, nap: 0, name: Mo, trash: 0, waters: 0, chocs: 0 }
monitors: [{ variable: happy, style: bar, max: 20, colour: '#ff66aa', at: [4, 4] }, { variable: lvl, visible: false }]
stage:
  backdrops: [../art/title-park.svg, ../art/park.svg]
  sounds: [../art/tune.wav]
sprites:
  Cloud:
    y: 155
    costumes: [{ box: [70, 18], colour: white }]
    sounds: [../art/tune.wav]
    scripts: |
      when flag clicked
      switch backdrop to (title-park v)
      set [happy v] to (20)
      set [lvl v] to (1)
      set [fast v] to (0)
      set [nap v] to (0)
      set [waters v] to (0)
      set [chocs v] to (0)
      forever
        play sound (tune v) until done
      end

      when flag clicked
      forever
        glide (9) secs to x: (200) y: (155)
        glide (9) secs to x: (-60) y: (155)
      end

      when I receive [play v]
      repeat until <(happy) < (1)>
        wait (2) seconds
        change [happy v] by (-1)
      end
      broadcast (the end v)
  Button:
    y: -70
    costumes: [{ box: [110, 40], colour: orange, words: PLAY }]
    scripts: |
      when flag clicked
      show

      when this sprite clicked
      hide
      ask [What is your name?] and wait
      set [name v] to (answer)
      switch backdrop to (park v)
      broadcast (hello v) and wait
      broadcast (new v)
      broadcast (play v)
  Hedge:
    y: -30
    costumes: [{ box: [200, 24], colour: darkgreen }]
    scripts: |
      when flag clicked
      hide

      when I receive [hello v]
      show
  House:
    x: 208
    y: 60
    costumes: [../art/can.svg]
    scripts: |
      when flag clicked
      hide

      when I receive [hello v]
      show
  Gary:
    costumes: [../art/boy.svg]
    sounds: [../art/ouch.wav]
    scripts: |
      when flag clicked
      hide

      when I receive [hello v]
      go to x: (-215) y: (-100)
      show
      say (join [Hi ] (name)) for (2) seconds

      when I receive [new v]
      go to x: (-215) y: (-100)
      set [trash v] to (0)

      define try (x) (y)
      change x by (x)
      change y by (y)
      if <touching (Hedge v)?> then
        change x by ((x) * (-1))
        change y by ((y) * (-1))
      end

      when I receive [play v]
      forever
        try (((4) + (fast)) * (<key (d v) pressed?> - <key (a v) pressed?>)) (0)
        try (0) (((4) + (fast)) * (<key (w v) pressed?> - <key (s v) pressed?>))
        if <<touching (Ratty v)?> or <touching (Benny v)?>> then
          broadcast (the end v)
        end
        if <<touching (House v)?> and <not <(trash) < (0)>>> then
          change [lvl v] by (1)
          broadcast (new v) and wait
        end
      end

      when I receive [the end v]
      stop [other scripts in sprite v]
      start sound (ouch v)
      say [Game over :(] for (2) seconds
      stop [all v]

      show variable [lvl v]
  Ratty:
    visible: false
    rotation: don't rotate
    costumes: [../art/rat.svg]
    variables: { lane: 0 }
    scripts: |
      when I receive [new v]
      delete this clone

      when I receive [new v]
      set [lane v] to (-160)
      repeat (3)
        go to x: ((lane) + (pick random (0) to (80))) y: (pick random (10) to (120))
        create clone of (myself v)
        change [lane v] by (115)
      end

      when I start as a clone
      show
      point in direction ((180) * (pick random (0) to (1)))
      forever
        wait until <(nap) = (0)>
        move ((1.5) * (lvl)) steps
        if <<touching (Hedge v)?> or <([abs v] of (y position)) > (140)>> then
          turn right (180) degrees
          move ((1.5) * (lvl)) steps
        end
      end

      if <(lvl) > (1)> then
        turn right (pick random (-45) to (45)) degrees
      end
  Benny:
    rotation: don't rotate
    costumes: [../art/ben.svg]
    scripts: |
      when flag clicked
      hide

      when I receive [new v]
      broadcast (ben v)

      when I receive [ben v]
      forever
        hide
        wait (8) seconds
        go to x: (0) y: (150)
        show
        repeat (110)
          wait until <(nap) = (0)>
          point towards (Gary v)
          move (2) steps
          if <touching (Hedge v)?> then
            move (-2) steps
          end
        end
      end
  Litter:
    visible: false
    costumes: [../art/bottle.svg, ../art/choc.svg]
    sounds: [../art/blip.wav]
    variables: { where: maker }
    scripts: |
      when I receive [new v]
      if <(where) = [ground]> then
        delete this clone
      end
      if <(where) = [maker]> then
        repeat (2)
          next costume
          create clone of (myself v)
        end
      end

      when I start as a clone
      set [where v] to [ground]
      go to x: (pick random (-140) to (150)) y: ((-250) + ((160) * (costume [number v])))
      show
      wait until <touching (Gary v)?>
      set [where v] to [bag]
      start sound (blip v)
      change [trash v] by (1)
      set [happy v] to (20)
      change [waters v] by (1)
      go to x: ((-150) + ((28) * ((waters) mod (13)))) y: (-166)
      go to [front v] layer

      when this sprite clicked
      if <(where) = [bag]> then
        broadcast (join [use ] (costume [name v]))
        delete this clone
      end
  Bag:
    x: -205
    y: -166
    costumes: [{ box: [66, 26], colour: tan, words: 'BAG:' }]
    scripts: |
      when I receive [use bottle v]
      set [nap v] to (1)
      wait (3) seconds
      set [nap v] to (0)

      when I receive [use choc v]
      set [fast v] to (3)
      wait (4) seconds
      set [fast v] to (0)
