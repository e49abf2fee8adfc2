version: 1
variables: { buah: 0, waktu: 25, nyawa: 2, main: 0 }
monitors: [{ variable: buah, visible: false }, waktu, nyawa]
stage:
  backdrops: [../art/field.svg]
  sounds: [../art/sad.wav, ../art/fanfare.wav]
  scripts: |
    when flag clicked
    set [main v] to (0)
    set [buah v] to (0)
    set [nyawa v] to (2)
    set [waktu v] to (25)
    hide variable [buah v]
    hide variable [waktu v]
    hide variable [nyawa v]

    when I receive [mulai v]
    show variable [waktu v]
    show variable [nyawa v]
    show variable [waktu v]
    reset timer
    set [main v] to (1)
    repeat until <(main) = (0)>
      set [waktu v] to ([ceiling v] of ((25) - (timer)))
      if <<(waktu) < (1)> or <(nyawa) < (1)>> then
        set [main v] to (0)
        broadcast (kalah v)
        play sound (sad v) until done
      else
        if <(buah) = (8)> then
          set [main v] to (0)
          broadcast (menang v)
          play sound (fanfare v) until done
        end
      end
    end
    stop [all v]
sprites:
  Kumbang:
    costumes: [../art/beetle.svg]
    sounds: [../art/crash.wav, ../art/ding.wav]
    scripts: |
      when flag clicked
      go to x: (0) y: (0)
      clear graphic effects
      say [Halo! Aku lapar.] for (2) seconds
      say [Klik aku untuk mulai]

      when this sprite clicked
      if <(main) = (0)> then
        say []
        broadcast (mulai v)
      end

      when I receive [mulai v]
      wait until <(main) = (1)>
      repeat until <(main) = (0)>
        if <key (up arrow v) pressed?> then
          point in direction (0)
          move (5) steps
        end
        if <key (down arrow v) pressed?> then
          point in direction (180)
          move (5) steps
        end
        if <key (left arrow v) pressed?> then
          point in direction (-90)
          move (5) steps
        end
        if <key (right arrow v) pressed?> then
          point in direction (90)
          move (5) steps
        end
      end

      when I receive [mulai v]
      forever
        wait until <<touching (Duri v)?> or <touching (Lebah v)?>>
        change [nyawa v] by (-1)
        start sound (crash v)
        set [ghost v] effect to (50)
        wait (1.5) seconds
        clear graphic effects
      end

      when I receive [Makan! v]
      start sound (ding v)
  Buah:
    visible: false
    costumes: [../art/coin.svg]
    scripts: |
      when I receive [mulai v]
      repeat (8)
        go to x: ((pick random (45) to (210)) * (((2) * (pick random (0) to (1))) - (1))) y: (pick random (-150) to (130))
        create clone of (myself v)
      end

      when I start as a clone
      show
      repeat until <touching (Kumbang v)?>
        change y by ([cos v] of ((timer) * (300)))
      end
      change [buah v] by (1)
      broadcast (makan v)
      delete this clone
  Duri:
    visible: false
    costumes: [../art/thorn.svg]
    scripts: |
      when I receive [mulai v]
      repeat (5)
        go to x: (pick random (-220) to (220)) y: ((pick random (50) to (160)) * (((2) * (pick random (0) to (1))) - (1)))
        create clone of (myself v)
      end

      when I start as a clone
      show
      forever
        turn right (5) degrees
      end
  Lebah:
    visible: false
    costumes: [../art/wasp.svg]
    scripts: |
      when I receive [mulai v]
      repeat (5)
        go to x: (-220) y: (pick random (-160) to (160))
        point in direction (pick random (30) to (150))
        create clone of (myself v)
      end

      when I start as a clone
      show
      repeat until <(main) = (0)>
        move (2) steps
        if on edge, bounce
      end
  Tulisan:
    visible: false
    costumes: [../art/sign-b.svg, ../art/sign-a.svg]
    scripts: |
      when flag clicked
      hide

      when I receive [menang v]
      switch costume to (sign-b v)
      go to [front v] layer
      show

      when I receive [kalah v]
      switch costume to (sign-a v)
      go to [front v] layer
      show
