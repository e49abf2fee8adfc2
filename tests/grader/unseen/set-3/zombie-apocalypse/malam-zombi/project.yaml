version: 1
variables: { waktu: 9, skor: 2, kalah: 1, n: 0 }
lists: { pintuX: [-210, 200, 40, -120, 215], pintuY: [140, -140, 155, -150, 90] }
monitors: [waktu, skor]
stage:
  backdrops: [../art/street.svg]
  sounds: [../art/tune.wav]
  scripts: |
    when flag clicked
    set [kalah v] to (0)
    set [skor v] to (0)
    set [n v] to (0)
    forever
      play sound (tune v) until done
    end

    when flag clicked
    forever
      create clone of (Mayat v)
      wait (1.6) seconds
    end
sprites:
  Budi:
    costumes: [../art/hero.svg, ../art/hero-fire.svg]
    sounds: [../art/shot.wav]
    scripts: |
      when flag clicked
      go to x: (0) y: (0)
      forever
        if <<key (w v) pressed?> or <key (up arrow v) pressed?>> then
          jalan (0)
        end
        if <<key (s v) pressed?> or <key (down arrow v) pressed?>> then
          jalan (180)
        end
        if <<key (a v) pressed?> or <key (left arrow v) pressed?>> then
          jalan (270)
        end
        if <<key (d v) pressed?> or <key (right arrow v) pressed?>> then
          jalan (90)
        end
      end

      define jalan (arah)
      point in direction (arah)
      move (4) steps

      when flag clicked
      forever
        wait until <mouse down?>
        switch costume to (hero-fire v)
        start sound (shot v)
        switch costume to (hero v)
        wait until <not <mouse down?>>
      end
  Mayat:
    visible: false
    costumes: [../art/zombie.svg]
    sounds: [../art/splat.wav, ../art/bite.wav]
    scripts: |
      define pintu berikut :: run without screen refresh
      set [n v] to (((n) mod (5)) + (1))
      go to x: (item (n) of [pintuX v]) y: (item (n) of [pintuY v])
      if <(distance to (Budi v)) < (110)> then
        pintu berikut
      end

      when I start as a clone
      pintu berikut
      set [color v] effect to (pick random (0) to (40))
      show
      repeat until <<mouse down?> and <touching (Bidik v)?>>
        point towards (Budi v)
        move (1.4) steps
        if <<touching (Budi v)?> and <(kalah) = (0)>> then
          start sound (bite v)
          set [kalah v] to (1)
          broadcast (tamat v)
        end
      end
      change [skor v] by (1)
      hide
      play sound (splat v) until done
      delete this clone

      go to (random position v)
  Bidik:
    size: 70
    costumes: [../art/scope.svg]
    scripts: |
      when flag clicked
      forever
        go to (mouse-pointer v)
      end
  Papan:
    y: 100
    costumes: [../art/drawn-over.svg, { name: menang, words: Kamu selamat dari kiamat zombi! }]
    sounds: [../art/lose.wav, ../art/win.wav]
    scripts: |
      when flag clicked
      hide
      set [waktu v] to (20)
      repeat (20)
        wait (1) seconds
        change [waktu v] by (-1)
      end
      set [kalah v] to (2)
      switch costume to (menang v)
      show
      play sound (win v) until done
      stop [all v]

      when I receive [tamat v]
      stop [other scripts in sprite v]
      switch costume to (drawn-over v)
      show
      play sound (lose v) until done
      stop [this script v]
