version: 1
variables: { bagged: 0, time: 15, who: '' }
lists: { bag: [] }
monitors: [bagged, time]
stage:
  backdrops: [../art/field.svg, ../art/over.svg, ../art/won.svg]
  sounds: [../art/sad.wav, ../art/tada.wav, ../art/ding.wav]
  scripts: |
    when flag clicked
    switch backdrop to (field v)
    delete all of [bag v]
    set [bagged v] to (0)
    set [time v] to (15)
    ask [What is your name?] and wait
    set [who v] to (answer)
    broadcast (begin v)
    repeat until <(time) = (0)>
      wait (1) seconds
      change [time v] by (-1)
    end
    broadcast (lost v)
    when I receive [got v]
    set [bagged v] to (length of [bag v])
    start sound (ding v)
    if <(bagged) = (4)> then
      stop [other scripts in sprite v]
      switch backdrop to (won v)
      play sound (tada v) until done
      stop [all v]
    end
    when I receive [lost v]
    stop [other scripts in sprite v]
    switch backdrop to (over v)
    play sound (sad v) until done
    stop [all v]
sprites:
  Snake:
    costumes: [../art/ship.svg]
    sounds: [../art/thud.wav]
    scripts: |
      when flag clicked
      go to x: (-200) y: (-155)
      point in direction (90)
      when I receive [begin v]
      repeat until <<touching (Stone v)?> or <touching (Ant v)?>>
        move (4) steps
        if on edge, bounce
      end
      start sound (thud v)
      broadcast (lost v)
      when [up arrow v] key pressed
      point in direction (0)
      when [down arrow v] key pressed
      point in direction (180)
      when [left arrow v] key pressed
      point in direction (-90)
      when [right arrow v] key pressed
      point in direction (90)
  Key:
    visible: false
    costumes: [../art/gem.svg]
    scripts: |
      when I receive [begin v]
      repeat (4)
        create clone of (myself v)
      end
      when I start as a clone
      go to x: (pick random (-210) to (210)) y: (pick random (-110) to (150))
      show
      wait until <touching (Snake v)?>
      add [key] to [bag v]
      broadcast (got v)
      delete this clone
  Stone:
    visible: false
    costumes: [../art/rock.svg]
    scripts: |
      when I receive [begin v]
      repeat (5)
        create clone of (myself v)
      end
      when I start as a clone
      go to x: (pick random (-210) to (210)) y: (pick random (-110) to (150))
      show
  Ant:
    visible: false
    costumes: [../art/bug.svg]
    scripts: |
      when I receive [begin v]
      repeat (4)
        create clone of (myself v)
      end
      when I start as a clone
      go to x: (pick random (-210) to (210)) y: (pick random (-110) to (150))
      show
      forever
        change x by (2)
        if <(x position) > (230)> then
          set x to (-230)
        end
      end
