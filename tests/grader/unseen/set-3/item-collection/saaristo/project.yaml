version: 1
variables: { aarteet: 6, aika: 12, runko: 1, peli: 0 }
monitors: [aarteet, aika, { variable: runko, style: bar, max: 3 }]
stage:
  backdrops:
    [../art/sea.svg, { file: ../art/screen-a.svg, name: tausta2 }, { file: ../art/screen-b.svg, name: tausta3 }]
  backdrop: tausta3
  sounds: [../art/sad.wav, ../art/fanfare.wav]
  scripts: |
    when flag clicked
    switch backdrop to (sea v)
    set [aarteet v] to (0)
    set [runko v] to (3)
    set [peli v] to (1)
    reset timer
    set [aika v] to (40)
    repeat until <<(aarteet) = (6)> or <<(runko) < (1)> or <(aika) < (1)>>>
      set [aika v] to ((40) - ([floor v] of (timer)))
    end
    set [peli v] to (0)
    switch backdrop to ((2) + <(aarteet) = (6)>)
    play sound ((1) + <(aarteet) = (6)>) until done
    stop [all v]
sprites:
  Vene:
    costumes: [../art/boat.svg]
    variables: { vauhti: 0 }
    scripts: |
      when flag clicked
      go to x: (0) y: (0)
      point in direction (90)
      set [vauhti v] to (0)
      show
      wait until <(peli) = (1)>
      repeat until <(peli) = (0)>
        turn right ((8) * (<key (right arrow v) pressed?> - <key (left arrow v) pressed?>)) degrees
        set [vauhti v] to ((0.85) * ((vauhti) + <key (up arrow v) pressed?>))
        move (vauhti) steps
        if <([abs v] of (x position)) > (236)> then
          set x to ((x position) * (-0.97))
        end
        if <([abs v] of (y position)) > (176)> then
          set y to ((y position) * (-0.97))
        end
      end
      hide
  Meri:
    visible: false
    variables: { laji: 0 }
    costumes: [../art/coin.svg, ../art/rock.svg, ../art/wasp.svg]
    sounds: [../art/ding.wav, ../art/crash.wav]
    scripts: |
      when flag clicked
      hide
      tee (6) (1)
      tee (5) (2)
      tee (5) (3)

      define tee (monta) (mitä) :: run without screen refresh
      set [laji v] to (mitä)
      switch costume to (laji)
      repeat (monta)
        go to x: (0) y: (0)
        point in direction (pick random (1) to (360))
        move (pick random (75) to (160)) steps
        set x to ((x position) * (1.35))
        point in direction (90)
        create clone of (myself v)
      end

      when I start as a clone
      show
      repeat until <(peli) = (0)>
        if <(laji) = (3)> then
          move (1.5) steps
          turn right (3) degrees
        end
        if <touching (Vene v)?> then
          if <(laji) = (1)> then
            hide
            change [aarteet v] by (1)
            play sound (ding v) until done
            delete this clone
          else
            change [runko v] by (-1)
            start sound (crash v)
            wait (1) seconds
          end
        end
      end

      when I start as a clone
      wait until <(peli) = (0)>
      hide
