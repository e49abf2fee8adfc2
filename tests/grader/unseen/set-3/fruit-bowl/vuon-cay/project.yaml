version: 1
variables: { điểm: 0, giây: 48 }
monitors: [giây, điểm]
stage:
  backdrops: [../art/orchard.svg]
  sounds: [../art/sad.wav]
  scripts: |
    when flag clicked
    set [giây v] to (0)
    forever
      wait (1) seconds
      change [giây v] by (1)
    end

    when I receive [kiểm tra v]
    if <(điểm) = (0)> then
      play sound (sad v) until done
      stop [all v]
    end
sprites:
  Rổ:
    y: -148
    rotation: don't rotate
    costumes: [../art/bowl.svg]
    scripts: |
      when flag clicked
      go to x: (0) y: (-148)
      set [điểm v] to (10)
      forever
        if <key (d v) pressed?> then
          point in direction (90)
          move (20) steps
          wait until <not <key (d v) pressed?>>
        end
        if <key (a v) pressed?> then
          point in direction (-90)
          move (20) steps
          wait until <not <key (a v) pressed?>>
        end
      end

      when [right arrow v] key pressed
      repeat until <not <key (right arrow v) pressed?>>
        change x by (11)
      end

      when [left arrow v] key pressed
      repeat until <not <key (left arrow v) pressed?>>
        change x by (-11)
      end
  Quả:
    y: 160
    costumes: [../art/orange.svg, ../art/pear.svg, ../art/plum.svg]
    sounds: [../art/chime.wav, ../art/thud.wav, ../art/creak.wav]
    scripts: |
      when flag clicked
      hide
      switch costume to (orange v)
      wait (1) seconds
      show
      forever
        go to x: (pick random (-200) to (200)) y: (160)
        next costume
        play sound (creak v) until done
        create clone of (myself v)
        wait (1) seconds
      end

      when I start as a clone
      show
      rơi

      define rơi
      change y by (-5)
      turn right (4) degrees
      wait (0) seconds
      if <touching (Rổ v)?> then
        change [điểm v] by (1)
        hide
        play sound (chime v) until done
        delete this clone
      end
      if <(y position) < (-179)> then
        change [điểm v] by (-2)
        broadcast (kiểm tra v)
        hide
        play sound (thud v) until done
        delete this clone
      end
      rơi
