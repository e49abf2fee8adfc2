version: 1
variables: { alama: 0, jina: Zuri, mchezo: 0, mfululizo: 0 }
monitors: [mfululizo, alama]
stage:
  backdrops: [../art/night.svg]
  scripts: |
    when flag clicked
    set [mchezo v] to (0)
    set [alama v] to (10)
    set [mfululizo v] to (0)
    ask [Jina lako ni nani?] and wait
    set [jina v] to (answer)
    set [mchezo v] to (1)
    reset timer
    broadcast (anza v)

    when [timer v] > (0.97)
    if <(mchezo) = (1)> then
      reset timer
      create clone of (Tunda v)
    end
sprites:
  Sanduku:
    y: -138
    costumes: [{ box: [84, 16], colour: red }]
    scripts: |
      when flag clicked
      set [ghost v] effect to (100)
      go to x: (0) y: (-138)

      when [a v] key pressed
      move (-20) steps

      when [d v] key pressed
      move (20) steps

      when [left arrow v] key pressed
      set x to (-220)

      when [right arrow v] key pressed
      set x to (220)
  Kikapu:
    y: -146
    costumes: [../art/bowl.svg]
    sounds: [../art/chime.wav]
    scripts: |
      when flag clicked
      forever
        go to (Sanduku v)
        change y by (-8)
      end

      when I receive [daka v]
      play sound (chime v) until done
  Tunda:
    visible: false
    costumes: [../art/pear.svg, ../art/orange.svg, ../art/apple.svg]
    sounds: [../art/thud.wav]
    scripts: |
      when flag clicked
      hide

      when I start as a clone
      go to x: ((pick random (-5) to (5)) * (40)) y: (170)
      show
      glide (2.8) secs to x: (x position) y: (-185)
      stop [other scripts in sprite v]
      hide
      change [alama v] by (-2)
      set [mfululizo v] to (0)
      play sound (thud v) until done
      delete this clone

      when I start as a clone
      forever
        wait (0.4) seconds
        next costume
      end

      when I start as a clone
      wait until <touching (Sanduku v)?>
      stop [other scripts in sprite v]
      hide
      change [alama v] by (1)
      change [mfululizo v] by (1)
      broadcast (daka v) and wait
      delete this clone
  Ndege:
    y: 110
    rotation: left-right
    costumes: [../art/bird.svg]
    sounds: [../art/sad.wav]
    scripts: |
      when flag clicked
      go to x: (0) y: (110)
      point in direction (90)
      forever
        move (2) steps
        if on edge, bounce
      end

      when I receive [anza v]
      wait until <(1) > (alama)>
      set [mchezo v] to (0)
      say (join [Pole, ] (jina))
      play sound (sad v) until done
      stop [all v]
