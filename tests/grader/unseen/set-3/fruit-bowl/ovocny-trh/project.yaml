version: 1
variables: { body: 7, kolo: 3 }
monitors: [body]
stage:
  backdrops: [../art/orchard.svg, ../art/night.svg]
  backdrop: night
  sounds: [../art/sad.wav, ../art/tune.wav]
  scripts: |
    when flag clicked
    switch backdrop to (orchard v)

    when I receive [hra v]
    forever
      play sound (tune v) until done
    end

    when backdrop switches to [night v]
    start sound (sad v)
    stop [all v]
sprites:
  Děda:
    x: 190
    y: -40
    costumes: [../art/farmer.svg]
    scripts: |
      when flag clicked
      set [body v] to (10)
      set [kolo v] to (0)
      repeat (3)
        change [kolo v] by (1)
        change [body v] by (1)
        say ((4) - (kolo)) for (0.7) seconds
      end
      broadcast (hra v)
      wait until <(body) < (1)>
      switch backdrop to (night v)
  Mísa:
    y: -150
    costumes: [../art/bowl.svg]
    scripts: |
      when flag clicked
      set x to (0)

      when [a v] key pressed
      repeat (4)
        change x by (-5)
      end

      when [d v] key pressed
      repeat (4)
        change x by (5)
      end

      when [left arrow v] key pressed
      glide (0.5) secs to x: (-240) y: (y position)

      when [right arrow v] key pressed
      glide (0.5) secs to x: (240) y: (y position)
  Ovoce:
    visible: false
    costumes: [../art/plum.svg, ../art/pear.svg, ../art/apple.svg]
    sounds: [../art/chime.wav, ../art/thud.wav]
    scripts: |
      when flag clicked
      hide
      switch costume to (plum v)

      when I receive [hra v]
      forever
        next costume
        create clone of (myself v)
        wait (1) seconds
      end

      when I start as a clone
      go to x: (pick random (-190) to (190)) y: (170)
      show
      repeat until <(y position) < (-180)>
        change y by (-4)
        change x by ((2) * ([sin v] of ((y position) * (4))))
        if <touching (Mísa v)?> then
          change [body v] by (1)
          set [ghost v] effect to (100)
          play sound (chime v) until done
          if <(costume [number v]) < (3)> then
            delete this clone
          end
        end
      end
      change [body v] by (-2)
      play sound (thud v) until done
      delete this clone
