version: 1
variables: { HP: -14, Level: 3, rat speed: 2, due: 9999, thaw: 0, sugar: 0, on: 0, got: 0, my variable: 0 }
lists: { STUFF: [chocolate] }
monitors:
  [
    { variable: HP, style: slider, min: 0, max: 100, at: [4, 4] },
    { variable: Level, at: [385, 4] },
    { list: STUFF, at: [0, 260], size: [100, 100] },
  ]
stage:
  backdrops: [../art/title-en.svg, ../art/screen.svg, ../art/over.svg]
  sounds: [../art/tune.wav]
  scripts: |
    when flag clicked
    set [on v] to (0)
    set [due v] to (99999)
    set [HP v] to (100)
    set [Level v] to (1)
    set [thaw v] to (0)
    set [sugar v] to (0)
    delete all of [STUFF v]
    switch backdrop to (title-en v)
    forever
      play sound (tune v) until done
    end

    when [timer v] > (due)
    if <(on) = (1)> then
      change [HP v] by (-3)
      set [due v] to ((timer) + (1))
      if <(HP) = (0)> then
        broadcast (lose v)
      end
    end

    when I receive [setup v]
    switch backdrop to (screen v)
    set [rat speed v] to (2)
    set [got v] to (0)
    delete all of [STUFF v]
    set [due v] to ((timer) + (1))
    set [on v] to (1)

    when I receive [lose v]
    set [on v] to (0)
    switch backdrop to (over v)
    stop [all v]
sprites:
  Button3:
    y: -70
    costumes: [../art/start.svg, ../art/next.svg]
    scripts: |
      when flag clicked
      switch costume to (start v)
      show

      when this sprite clicked
      hide
      broadcast (setup v)
      broadcast (go v)
  Crate:
    costumes: [../art/walls.svg]
    scripts: |
      when flag clicked
      hide

      when I receive [go v]
      show
  Fly:
    costumes: [../art/fly.svg]
    scripts: |
      when flag clicked
      forever
        glide (1) secs to x: (pick random (160) to (230)) y: (pick random (-140) to (-70))
      end
  Can:
    x: 200
    y: -130
    costumes: [../art/can.svg]
    scripts: |
      when flag clicked
      hide

      when I receive [go v]
      show
      forever
        if <touching (Me v)?> then
          if <(got) = (0)> then
            say [bring me trash first]
          else
            change [Level v] by (1)
            change [rat speed v] by (1)
            broadcast (setup v) and wait
          end
        else
          say []
        end
      end
  Me:
    costumes: [../art/boy.svg]
    scripts: |
      when flag clicked
      hide

      when I receive [setup v]
      go to x: (-205) y: (95)
      show

      define step (x) (y)
      repeat ((2) + ((2) * <(timer) < (sugar)>))
        change x by (x)
        change y by (y)
        if <touching (Crate v)?> then
          change x by ((0) - (x))
          change y by ((0) - (y))
        end
      end

      define walk (x) (y) :: run without screen refresh
      if <(on) = (1)> then
        step (x) (y)
      end

      when [w v] key pressed
      repeat until <not <key (w v) pressed?>>
        walk (0) (2)
      end

      when [s v] key pressed
      repeat until <not <key (s v) pressed?>>
        walk (0) (-2)
      end

      when [a v] key pressed
      repeat until <not <key (a v) pressed?>>
        walk (-2) (0)
      end

      when [d v] key pressed
      repeat until <not <key (d v) pressed?>>
        walk (2) (0)
      end

      when [space v] key pressed
  Rat:
    visible: false
    rotation: don't rotate
    costumes: [../art/rat.svg]
    scripts: |
      when I receive [setup v]
      delete this clone

      when I receive [setup v]
      repeat (3)
        create clone of (myself v)
      end

      when I start as a clone
      set [ghost v] effect to (100)
      show
      go to (Me v)
      repeat until <<(distance to (Me v)) > (160)> and <not <touching (Crate v)?>>>
        go to x: (pick random (-200) to (200)) y: (pick random (-150) to (150))
      end
      clear graphic effects
      forever
        if <(timer) > (thaw)> then
          turn right (pick random (-20) to (20)) degrees
          move (rat speed) steps
          if <<touching (Crate v)?> or <touching (edge v)?>> then
            turn right (180) degrees
            move (rat speed) steps
          end
        end
        if <touching (Me v)?> then
          broadcast (lose v)
        end
      end
  Big Ben:
    rotation: don't rotate
    costumes: [../art/ben.svg]
    scripts: |
      when flag clicked
      hide

      when I receive [setup v]
      forever
        hide
        wait (15) seconds
        go to x: (0) y: (-150)
        show
        think [grr] for (1) seconds
        repeat (120)
          if <(timer) > (thaw)> then
            point towards (Me v)
            move (2) steps
            if <touching (Crate v)?> then
              move (-2) steps
            end
          end
          if <touching (Me v)?> then
            broadcast (lose v)
          end
        end
      end
  Water:
    costumes: [../art/bottle.svg]
    sounds: [../art/blip.wav]
    scripts: |
      when flag clicked
      hide

      when I receive [setup v]
      go to x: (pick random (-30) to (40)) y: (pick random (-100) to (120))
      show
      wait until <touching (Me v)?>
      start sound (blip v)
      add [water] to [STUFF v]
      change [got v] by (1)
      glide (0.3) secs to x: (-120) y: (-165)

      when this sprite clicked
      if <[STUFF v] contains [water]?> then
        delete (item # of [water] in [STUFF v]) of [STUFF v]
        hide
        set [thaw v] to ((timer) + (4))
      end
  Choco:
    costumes: [../art/choc.svg]
    sounds: [../art/blip.wav]
    scripts: |
      when flag clicked
      hide

      when I receive [setup v]
      go to x: (pick random (125) to (210)) y: (pick random (20) to (120))
      show
      wait until <touching (Me v)?>
      start sound (blip v)
      add [chocolate] to [STUFF v]
      change [got v] by (1)
      glide (0.3) secs to x: (-90) y: (-165)

      when this sprite clicked
      if <[STUFF v] contains [chocolate]?> then
        delete (item # of [chocolate] in [STUFF v]) of [STUFF v]
        hide
        set [sugar v] to ((timer) + (5))
      end
