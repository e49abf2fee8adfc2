version: 1
variables: { sterren: 0, tijd: 20, over: 0, klaar: 0 }
monitors: [tijd, sterren]
stage:
  backdrops: [../art/sea.svg]
sprites:
  Schip:
    costumes: [../art/boat.svg]
    sounds: [../art/sad.wav, ../art/fanfare.wav, ../art/crash.wav]
    scripts: |
      when flag clicked
      set [klaar v] to (0)
      set [sterren v] to (0)
      set [over v] to (5)
      set [tijd v] to (20)
      go to x: (0) y: (0)
      say [Druk op een toets]
      wait until <key (any v) pressed?>
      say []
      broadcast (start v)
      forever
        if <key (w v) pressed?> then
          point in direction (0)
        end
        if <key (s v) pressed?> then
          point in direction (180)
        end
        if <key (a v) pressed?> then
          point in direction (-90)
        end
        if <key (d v) pressed?> then
          point in direction (90)
        end
        move (4) steps
        go to x: ((((x position) + (235)) mod (470)) - (235)) y: ((((y position) + (175)) mod (350)) - (175))
      end

      when I receive [start v]
      reset timer
      repeat until <not <(tijd) > (0)>>
        set [tijd v] to ((round ((200) - ((timer) * (10)))) / (10))
      end
      play sound (sad v) until done
      say [Game Over]
      stop [all v]

      when I receive [start v]
      wait until <(over) = (0)>
      stop [other scripts in sprite v]
      set [klaar v] to (1)
      start sound (fanfare v)
      say [Je hebt gewonnen!] for (2) seconds
      stop [all v]

      when I receive [start v]
      wait until <<touching (Steen v)?> or <touching (Komeet v)?>>
      stop [other scripts in sprite v]
      set [klaar v] to (1)
      broadcast (knal v)
      say [Game Over]
      play sound (crash v) until done
      play sound (sad v) until done
      stop [all v]
  Knal:
    visible: false
    costumes: [../art/boom.svg]
    scripts: |
      when flag clicked
      hide

      when I receive [knal v]
      go to (Schip v)
      show
  Ster:
    visible: false
    costumes: [../art/coin.svg]
    sounds: [../art/ding.wav]
    scripts: |
      when flag clicked
      repeat (5)
        go to x: (pick random (-200) to (200)) y: ((pick random (40) to (140)) * (((2) * (pick random (0) to (1))) - (1)))
        create clone of (myself v)
      end

      when I start as a clone
      show
      forever
        if <<touching (Schip v)?> and <(klaar) = (0)>> then
          change [sterren v] by (1)
          start sound (ding v)
          wait (0.1) seconds
        end
      end

      when I start as a clone
      wait until <<touching (Schip v)?> and <(klaar) = (0)>>
      repeat (10)
        change [ghost v] effect by (10)
      end
      change [over v] by (-1)
      delete this clone
  Steen:
    visible: false
    costumes: [../art/rock.svg]
    scripts: |
      when flag clicked
      repeat (6)
        go to x: (pick random (-220) to (220)) y: ((pick random (50) to (160)) * (((2) * (pick random (0) to (1))) - (1)))
        create clone of (myself v)
      end

      when I start as a clone
      show
  Komeet:
    visible: false
    costumes: [../art/wasp.svg]
    variables: { vaart: 0 }
    scripts: |
      when flag clicked
      set [vaart v] to (0)
      repeat (5)
        go to x: ((-190) + ((vaart) * (170))) y: (pick random (90) to (150))
        create clone of (myself v)
        change [vaart v] by (0.6)
      end

      when I start as a clone
      show
      point in direction (180)

      when I receive [start v]
      repeat until <(klaar) = (1)>
        move (vaart) steps
        if on edge, bounce
      end
