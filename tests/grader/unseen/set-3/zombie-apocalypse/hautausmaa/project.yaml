version: 1
variables: { aika: 0, kaadot: 6, laukaus: 0, vauhti: 1.9 }
lists: { sävel: [45, 48, 52, 51, 45, 44], haudat: [3, 8] }
monitors: [aika, kaadot]
stage:
  backdrops: [../art/night.svg, ../art/loppu.svg, ../art/voitto.svg]
  backdrop: voitto
  sounds: [../art/lose.wav, ../art/win.wav]
  scripts: |
    when flag clicked
    delete all of [haudat v]
    switch backdrop to (night v)

    when backdrop switches to [night v]
    reset timer
    forever
      set [aika v] to ([ceiling v] of ((30) - (timer)))
      set [kaadot v] to (length of [haudat v])
      set [vauhti v] to ((0.8) + ((timer) / (25)))
      if <(aika) < (1)> then
        switch backdrop to (voitto v)
      end
    end

    when backdrop switches to [loppu v]
    stop [other scripts in sprite v]
    play sound (lose v) until done
    stop [all v]

    when backdrop switches to [voitto v]
    stop [other scripts in sprite v]
    play sound (win v) until done
    stop [all v]
sprites:
  Lepakko:
    y: 140
    rotation: left-right
    costumes: [../art/bat.svg]
    variables: { i: 0 }
    scripts: |
      when flag clicked
      set instrument to (8)
      forever
        set [i v] to (((i) mod (6)) + (1))
        play note (item (i) of [sävel v]) for (0.5) beats
      end

      when flag clicked
      repeat (3)
        create clone of (myself v)
      end

      when I start as a clone
      forever
        glide (3) secs to (random position v)
      end
  Aino:
    x: 88
    y: -40
    visible: false
    costumes: [../art/hero.svg, ../art/hero-fire.svg]
    scripts: |
      when backdrop switches to [night v]
      go to x: (0) y: (0)
      switch costume to (hero v)
      show
      repeat until <(backdrop [number v]) > (1)>
        askel [w] (0)
        askel [d] (90)
        askel [s] (180)
        askel [a] (-90)
      end
      hide

      define askel (nappi) (suunta)
      if <key (nappi) pressed?> then
        point in direction (suunta)
        move (4) steps
      end

      when I receive [pam v]
      switch costume to (hero-fire v)
      wait (0.2) seconds
      switch costume to (hero v)

      when I receive [kauppa v]
      ask [Mitä ostat?] and wait
  Mörkö:
    visible: false
    costumes: [../art/zombie.svg]
    sounds: [../art/bite.wav, ../art/splat.wav]
    scripts: |
      when I start as a clone
      go to (random position v)
      repeat until <(distance to (Aino v)) > (140)>
        go to (random position v)
      end
      set size to (30) %
      show
      repeat (7)
        change size by (10)
      end
      repeat until <(backdrop [number v]) > (1)>
        point towards (Aino v)
        move (vauhti) steps
        if <(distance to (Aino v)) < (22)> then
          start sound (bite v)
          switch backdrop to (loppu v)
        end
      end
      hide

      when I receive [pam v]
      if <<(size) > (29)> and <(distance to (mouse-pointer v)) < (20)>> then
        stop [other scripts in sprite v]
        add (aika) to [haudat v]
        start sound (splat v)
        delete this clone
      end

      when flag clicked
      set size to (20) %
      go to x: (240) y: (180)
  Tähtäin:
    costumes: [../art/scope.svg]
    sounds: [../art/shot.wav]
    scripts: |
      when flag clicked
      forever
        go to [front v] layer
        set x to (mouse x)
        set y to (mouse y)
      end

      when flag clicked
      forever
        wait until <mouse down?>
        if <(backdrop [number v]) = (1)> then
          start sound (shot v)
          broadcast (pam v)
        end
        wait until <not <mouse down?>>
      end

      when backdrop switches to [night v]
      repeat until <(backdrop [number v]) > (1)>
        create clone of (Mörkö v)
        wait (pick random (1.0) to (2.0)) seconds
      end
