version: 1
variables: { bedtime: 12, bonks: 0, cakes: 3, my variable: 0 }
monitors: [bedtime, bonks, cakes]
stage:
  backdrops: [../art/night.svg]
  sounds: [../art/tune.wav]
  scripts: |
    when flag clicked
    forever
      start sound (tune v)
      wait (4.8) seconds
    end
sprites:
  Gran:
    rotation: don't rotate
    costumes: [../art/hero.svg, ../art/hero-fire.svg]
    sounds: [../art/bite.wav, ../art/lose.wav, ../art/win.wav]
    scripts: |
      when flag clicked
      go to x: (0) y: (-20)
      switch costume to (hero v)
      set [cakes v] to (3)
      set [bonks v] to (0)
      set [bedtime v] to (12)
      say [Get off my roses!] for (2) seconds
      broadcast (message1 v)
      repeat until <<(bedtime) = (0)> or <(cakes) < (1)>>
        wait (1) seconds
        change [bedtime v] by (-1)
      end
      broadcast (home time v)
      if <(cakes) < (1)> then
        start sound (lose v)
        think [game over dearie] for (2) seconds
      else
        start sound (win v)
        say [You survived the zombie apocalypse!] for (2) seconds
      end
      stop [all v]

      when [w v] key pressed
      point in direction (0)
      move (12) steps

      when [a v] key pressed
      point in direction (-90)
      move (12) steps

      when [s v] key pressed
      point in direction (180)
      move (12) steps

      when [d v] key pressed
      point in direction (90)
      move (12) steps

      when I receive [bang v]
      switch costume to (hero-fire v)
      wait (0.3) seconds
      switch costume to (hero v)

      when I receive [nom v]
      change [cakes v] by (-1)
      start sound (bite v)
  Neighbour:
    visible: false
    costumes: [../art/zombie.svg]
    sounds: [../art/splat.wav]
    scripts: |
      when I receive [message1 v]
      forever
        create clone of (myself v)
        wait (1.5) seconds
      end

      when I start as a clone
      go to (random position v)
      repeat until <(distance to (Gran v)) > (130)>
        go to (random position v)
      end
      show
      repeat until <touching (Gran v)?>
        point towards (Gran v)
        turn right (pick random (-8) to (8)) degrees
        move (1.3) steps
      end
      broadcast (nom v)
      delete this clone

      when this sprite clicked
      start sound (splat v)
      change [bonks v] by (1)
      delete this clone

      when I receive [home time v]
      stop [other scripts in sprite v]
      delete this clone
  Cake:
    visible: false
    costumes: [{ circle: 22, colour: pink }]
    scripts: |
      when flag clicked
      hide

      when I receive [message1 v]
      wait (3) seconds
      go to x: (120) y: (90)
      show
      wait until <touching (Gran v)?>
      change [cakes v] by (1)
      hide

      when I receive [home time v]
      stop [other scripts in sprite v]
      hide
  Glasses:
    costumes: [../art/scope.svg]
    sounds: [../art/shot.wav]
    scripts: |
      when flag clicked
      forever
        go to (mouse-pointer v)
        go to [front v] layer
      end

      when this sprite clicked
      start sound (shot v)
      broadcast (bang v)
