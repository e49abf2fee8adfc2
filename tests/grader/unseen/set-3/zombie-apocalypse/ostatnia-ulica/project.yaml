version: 1
variables: { czas: 3, trupy: 18, gra: 0 }
monitors: [czas, trupy]
stage:
  backdrops: [../art/street.svg, ../art/dawn.svg]
  sounds: [../art/tune.wav, ../art/win.wav]
  scripts: |
    when flag clicked
    switch backdrop to (street v)
    set [gra v] to (0)
    set [trupy v] to (0)
    set [czas v] to (20)
    forever
      play sound (tune v) until done
    end

    when I receive [start v]
    repeat until <(czas) = (0)>
      wait (1) seconds
      change [czas v] by ((0) - (gra))
    end
    switch backdrop to (dawn v)
    start sound (win v)
    stop [all v]
sprites:
  Przycisk:
    y: -90
    costumes: [{ box: [110, 40], colour: orange, words: GRAJ }]
    scripts: |
      when flag clicked
      show
      forever
        set size to ((100) + ((6) * ([sin v] of ((timer) * (250))))) %
      end

      when this sprite clicked
      hide
      wait (0.4) seconds
      set [gra v] to (1)
      broadcast (start v)
  Olek:
    costumes: [../art/hero.svg, ../art/hero-fire.svg]
    sounds: [../art/bite.wav, ../art/lose.wav]
    variables: { dx: 0, dy: 0 }
    scripts: |
      when flag clicked
      go to x: (0) y: (0)
      switch costume to (hero v)

      when I receive [start v]
      repeat until <touching (Trup v)?>
        set [dx v] to (<key (d v) pressed?> - <key (a v) pressed?>)
        set [dy v] to (<key (w v) pressed?> - <key (s v) pressed?>)
        if <not <(join (dx) (dy)) = [00]>> then
          point in direction (([atan v] of ((dx) / (dy))) + ((180) * <(dy) < (0)>))
          move (5) steps
        end
      end
      set [gra v] to (0)
      play sound (bite v) until done
      start sound (lose v)
      say [Koniec gry!] for (3) seconds
      stop [all v]

      when I receive [strzał v]
      switch costume to (hero-fire v)
      wait (0.15) seconds
      switch costume to (hero v)
  Trup:
    visible: false
    costumes: [../art/zombie.svg, ../art/boom.svg]
    sounds: [../art/splat.wav]
    scripts: |
      when I receive [start v]
      repeat until <(gra) = (0)>
        wait (1.1) seconds
        create clone of (myself v)
      end

      when I start as a clone
      go to x: (pick random (-210) to (210)) y: (pick random (-150) to (150))
      repeat until <not <touching (Olek v)?>>
        go to (random position v)
      end
      show
      repeat until <<touching (Iskra v)?> or <(gra) = (0)>>
        point towards (Olek v)
        move (1) steps
      end
      if <(gra) = (1)> then
        start sound (splat v)
        repeat (3)
          change [trupy v] by (1)
          change [ghost v] effect by (30)
        end
      end
      delete this clone
  Iskra:
    visible: false
    costumes: [{ circle: 8, colour: yellow }]
    sounds: [../art/shot.wav]
    scripts: |
      when I receive [strzał v]
      go to (mouse-pointer v)
      start sound (shot v)
      show
      wait (0.1) seconds
      hide
  Celownik:
    costumes: [../art/sight.svg]
    variables: { było: 0 }
    scripts: |
      when flag clicked
      forever
        go to (mouse-pointer v)
        turn right (4) degrees
        if <<<mouse down?> and <(było) = (0)>> and <(gra) = (1)>> then
          broadcast (strzał v)
        end
        set [było v] to (<mouse down?> + (0))
      end
