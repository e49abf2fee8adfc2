version: 1
variables: { sgor: -1, gorau: 23 }
monitors: [{ variable: gorau, at: [370, 5] }, { variable: sgor, visible: false, at: [5, 5] }]
stage:
  backdrops: [{ file: ../art/night.svg, name: dewislen }, { file: ../art/orchard.svg, name: chwarae }]
  backdrop: chwarae
  sounds: [../art/sad.wav]
  scripts: |
    when flag clicked
    switch backdrop to (dewislen v)
    set [sgor v] to (10)
    set [gorau v] to (10)
    hide variable [sgor v]

    when backdrop switches to [chwarae v]
    show variable [sgor v]
    repeat until <(sgor) < (1)>
      if <(sgor) > (gorau)> then
        set [gorau v] to (sgor)
      end
    end
    broadcast (diwedd v)
    play sound (sad v) until done
    stop [all v]
sprites:
  Ffermwr:
    x: -150
    costumes: [../art/farmer.svg]
    scripts: |
      when flag clicked
      show
      say [Croeso i'r berllan!] for (2) seconds
      say [Dalia'r ffrwythau i gyd.] for (2) seconds
      broadcast (barod v)

      when backdrop switches to [chwarae v]
      hide
  Botwm:
    x: 110
    y: -40
    visible: false
    costumes: [../art/play.svg]
    scripts: |
      when flag clicked
      hide

      when I receive [barod v]
      show

      when this sprite clicked
      hide
      switch backdrop to (chwarae v)
  Basged:
    x: 180
    y: -145
    costumes: [../art/bowl.svg]
    scripts: |
      when flag clicked
      hide

      when backdrop switches to [chwarae v]
      go to x: (0) y: (-145)
      show
      forever
        change x by ((20) * (<key (d v) pressed?> - <key (a v) pressed?>))
        if <key (right arrow v) pressed?> then
          glide (0.4) secs to x: (215) y: (-145)
        end
        if <key (left arrow v) pressed?> then
          glide (0.4) secs to x: (-215) y: (-145)
        end
      end
  Aderyn:
    y: 165
    costumes: [../art/bird.svg]
    scripts: |
      when flag clicked
      hide

      when backdrop switches to [chwarae v]
      show
      forever
        go to x: (pick random (-205) to (205)) y: (165)
        broadcast (gollwng v)
        wait (1) seconds
      end

      when I receive [diwedd v]
      stop [other scripts in sprite v]
  Ffrwyth:
    visible: false
    variables: { copi: 0 }
    costumes: [../art/apple.svg, ../art/pear.svg, ../art/plum.svg]
    sounds: [../art/chime.wav, ../art/thud.wav]
    scripts: |
      when flag clicked
      hide
      switch costume to (apple v)

      when I receive [gollwng v]
      if <(copi) = (0)> then
        go to (Aderyn v)
        next costume
        create clone of (myself v)
      end

      when I start as a clone
      set [copi v] to (1)
      show
      repeat until <<touching (Basged v)?> or <(y position) < (-180)>>
        change y by (-4)
      end
      if <touching (Basged v)?> then
        change [sgor v] by (1)
        start sound (chime v)
        repeat (18)
          change size by (-5)
          go to (Basged v)
        end
      else
        hide
        change [sgor v] by (-2)
        play sound (thud v) until done
      end
      delete this clone

      when I receive [diwedd v]
      delete this clone
