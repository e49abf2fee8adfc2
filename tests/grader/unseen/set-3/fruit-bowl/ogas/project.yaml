version: 1
variables: { punkti: 10, nr: 0, solis: 20 }
lists: { vietas: [] }
monitors: [punkti]
stage:
  backdrops: [../art/night.svg, ../art/orchard.svg]
  sounds: [../art/sad.wav]
  scripts: |
    when flag clicked
    switch backdrop to (night v)
    set [punkti v] to (10)
    set [nr v] to (0)
    set [solis v] to (20)
    delete all of [vietas v]
    wait (3) seconds
    switch backdrop to (orchard v)
    repeat until <(punkti) < (1)>
      add (pick random (-210) to (210)) to [vietas v]
      create clone of (Oga v)
      wait (1) seconds
    end
    play sound (sad v) until done
    stop [all v]
sprites:
  Bļoda:
    y: -150
    costumes: [../art/bowl.svg]
    scripts: |
      when flag clicked
      go to x: (0) y: (-150)
      think [Gaidām rītu...] for (2) seconds

      when [any v] key pressed
      if <key (left arrow v) pressed?> then
        ej (-1) (24)
      end
      if <key (right arrow v) pressed?> then
        ej (1) (24)
      end
      if <key (a v) pressed?> then
        ej (-1) (solis)
      end
      if <key (d v) pressed?> then
        ej (1) (solis)
      end

      define ej (puse) (cik) :: run without screen refresh
      repeat ((cik) / (8))
        change x by ((puse) * (8))
      end
  Oga:
    visible: false
    size: 55
    costumes: [../art/plum.svg, ../art/apple.svg, ../art/orange.svg, ../art/pear.svg]
    sounds: [../art/chime.wav, ../art/thud.wav]
    scripts: |
      when flag clicked
      hide

      when I start as a clone
      change [nr v] by (1)
      switch costume to (((nr) mod (3)) + (1))
      go to x: (item (nr) of [vietas v]) y: (172)
      show
      forever
        change y by (-4)
        if <touching (Bļoda v)?> then
          hide
          change [punkti v] by (1)
          play sound (chime v) until done
          delete this clone
        end
        if <(y position) < (-180)> then
          change [punkti v] by (-2)
          play sound (thud v) until done
          delete this clone
        end
      end
