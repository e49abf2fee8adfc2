version: 1
variables: { seconds: 13, pops: 4, beat: 99999, life: 0, who: '' }
monitors: [seconds, pops]
stage:
  backdrops: [../art/street.svg]
  sounds: [../art/tune.wav]
  scripts: |
    when flag clicked
    set [life v] to (100)
    set [pops v] to (0)
    set [seconds v] to (20)
    ask [What is your survivor called?] and wait
    set [who v] to (answer)
    broadcast (begin v)
    repeat (20)
      wait (1) seconds
      change [seconds v] by (-1)
    end
    stop [all v]

    when flag clicked
    forever
      play sound (tune v) until done
    end
sprites:
  Zombie:
    costumes: [../art/hero.svg, ../art/hero-fire.svg]
    sounds: [../art/shot.wav, ../art/bite.wav]
    scripts: |
      // this was the zombie first but now its you
      when flag clicked
      go to x: (-40) y: (0)
      switch costume to (hero v)

      when I receive [begin v]
      forever
        if <key (w v) pressed?> then
          point in direction (0)
          change y by (5)
        end
        if <key (s v) pressed?> then
          point in direction (180)
          change y by (-5)
        end
        if <key (a v) pressed?> then
          point in direction (-90)
          change x by (-5)
        end
        if <key (d v) pressed?> then
          point in direction (90)
          change x by (5)
        end
      end

      when I receive [begin v]
      forever
        wait until <mouse down?>
        next costume
        start sound (shot v)
        wait (0.1) seconds
        wait until <not <mouse down?>>
        next costume
      end

      when I receive [begin v]
      forever
        wait until <touching (Zombie2 v)?>
        change [life v] by (-25)
        play sound (bite v) until done
        if <(life) < (1)> then
          stop [all v]
        end
      end
  Zombie2:
    visible: false
    costumes: [../art/zombie.svg]
    sounds: [../art/splat.wav]
    scripts: |
      when I receive [begin v]
      forever
        if <([x position v] of (Zombie v)) > (0)> then
          go to x: (pick random (-225) to (-130)) y: (pick random (-160) to (160))
        else
          go to x: (pick random (130) to (225)) y: (pick random (-160) to (160))
        end
        create clone of (myself v)
        wait (1.4) seconds
      end

      when I start as a clone
      show
      forever
        point towards (Zombie v)
        glide (0.4) secs to x: ((x position) + ((16) * ([sin v] of (direction)))) y: ((y position) + ((16) * ([cos v] of (direction))))
        wait (0.1) seconds
      end

      when this sprite clicked
      change [pops v] by (1)
      start sound (splat v)
      delete this clone
  Pen:
    visible: false
    scripts: |
      when flag clicked
      forever
        bar
      end

      define bar :: run without screen refresh
      erase all
      set pen size to (10)
      set pen color to [#550000]
      go to x: (110) y: (165)
      pen down
      set x to (210)
      pen up
      set x to (110)
      set pen color to [#33ee33]
      if <(life) > (0)> then
        pen down
        change x by (life)
        pen up
      end
  Target:
    costumes: [../art/scope.svg]
    scripts: |
      when flag clicked
      forever
        go to [back v] layer
        go to (mouse-pointer v)
      end
  thumbnail:
    costumes: [{ name: bad, words: GAME OVER }, { name: good, words: You survived the zombie apocalypse! }]
    sounds: [../art/win.wav, ../art/lose.wav]
    scripts: |
      when flag clicked
      hide
      forever
        set [beat v] to ((timer) + (0.1))
      end

      when [timer v] > (beat)
      if <(life) < (1)> then
        switch costume to (bad v)
        show
        play sound (lose v) until done
      else
        if <(seconds) = (0)> then
          switch costume to (good v)
          show
          play sound (win v) until done
        end
      end
