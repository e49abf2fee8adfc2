version: 1
variables: { Time left: 15, Kills: 0, on: 0, ending: '' }
monitors: [Time left, Kills]
stage:
  backdrops: [../art/title.svg, ../art/street.svg]
  sounds: [../art/tune.wav, ../art/shot.wav]
  scripts: |
    when flag clicked
    set [on v] to (0)
    switch backdrop to (title v)

    when [space v] key pressed
    if <(backdrop [name v]) = [title]> then
      set [on v] to (1)
      set [Kills v] to (0)
      set [Time left v] to (15)
      next backdrop
      repeat until <(on) = (0)>
        play sound (tune v) until done
      end
    end

    when stage clicked
    broadcast (fire v)

    when I receive [fire v]
    start sound (shot v)
sprites:
  Shadow:
    costumes: [{ circle: 34, colour: black }]
    scripts: |
      when flag clicked
      set [ghost v] effect to (75)
      forever
        go to (Skater v)
        change y by (-4)
      end

      when this sprite clicked
      broadcast (fire v)
  Skater:
    costumes: [../art/hero.svg, ../art/hero-fire.svg]
    sounds: [../art/lose.wav]
    variables: { speed: 0 }
    scripts: |
      when flag clicked
      go to x: (0) y: (0)
      switch costume to (hero v)

      when backdrop switches to [street v]
      set [speed v] to (0)
      repeat until <(on) = (0)>
        push [w] (0)
        push [a] (-90)
        push [x] (180)
        push [d] (90)
        move (speed) steps
        set [speed v] to ((speed) * (0.85))
        if <touching (Z v)?> then
          set [on v] to (0)
          start sound (lose v)
          say [GAME OVER]
        end
      end

      define push (key) (way)
      if <key (key) pressed?> then
        point in direction (way)
        change [speed v] by (0.9)
      end

      when this sprite clicked
      broadcast (fire v)

      when I receive [fire v]
      switch costume to (hero-fire v)
      wait (0.2) seconds
      switch costume to (hero v)
  Z:
    visible: false
    costumes: [../art/zombie.svg]
    sounds: [../art/splat.wav]
    scripts: |
      when backdrop switches to [street v]
      repeat until <(on) = (0)>
        go to (random position v)
        if <(distance to (Skater v)) > (140)> then
          create clone of (myself v)
          wait (1.3) seconds
        end
      end

      when I start as a clone
      show
      repeat until <(on) = (0)>
        change x by ((1.3) * ((([x position v] of (Skater v)) - (x position)) / (distance to (Skater v))))
        change y by ((1.3) * ((([y position v] of (Skater v)) - (y position)) / (distance to (Skater v))))
      end
      delete this clone

      when this sprite clicked
      broadcast (fire v)
      start sound (splat v)
      change [Kills v] by (1)
      delete this clone

      when I receive [turn round v]
      point towards (Skater v)
  Ring:
    costumes: [../art/sight.svg]
    scripts: |
      when flag clicked
      forever
        go to (mouse-pointer v)
      end
  Referee:
    visible: false
    sounds: [../art/win.wav]
    scripts: |
      when backdrop switches to [street v]
      repeat (15)
        wait (1) seconds
        if <(on) = (0)> then
          stop [this script v]
        end
        change [Time left v] by (-1)
      end
      set [on v] to (0)
      start sound (win v)
      say [You survived the zombie apocalypse!] for (4) seconds
