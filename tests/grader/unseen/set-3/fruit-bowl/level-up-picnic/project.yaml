version: 1
variables: { yum: 10, caught: 0, lane: 0 }
monitors: [caught, yum]
stage:
  backdrops: [../art/orchard.svg]
sprites:
  Dad:
    x: -190
    y: -60
    costumes: [../art/farmer.svg]
    sounds: [../art/sad.wav]
    scripts: |
      when flag clicked
      set [yum v] to (10)
      set [caught v] to (0)
      say [The plate gets smaller every 3 you catch!] for (2) seconds
      say [Press space]
      wait until <key (space v) pressed?>
      say []
      broadcast (picnic v)
      wait until <(yum) < (1)>
      play sound (sad v) until done
      stop [all v]
  plate:
    y: -150
    size: 120
    costumes: [../art/bowl.svg]
    variables: { vx: 0 }
    scripts: |
      when flag clicked
      go to x: (0) y: (-150)
      set [vx v] to (0)
      forever
        if <key (right arrow v) pressed?> then
          change [vx v] by (3)
        end
        if <key (left arrow v) pressed?> then
          change [vx v] by (-3)
        end
        set [vx v] to ((vx) * (0.75))
        change x by (round (vx))
      end

      when [a v] key pressed
      change x by (-20)

      when [d v] key pressed
      change x by (20)

      when I receive [got one v]
      change [caught v] by (1)
      if <<((caught) mod (3)) = (0)> and <(size) > (60)>> then
        change size by (-10)
      end

      set size to (120) %
  snack:
    visible: false
    costumes: [../art/apple.svg, ../art/orange.svg, ../art/plum.svg]
    sounds: [../art/chime.wav, ../art/thud.wav]
    scripts: |
      when flag clicked
      hide
      switch costume to (apple v)

      when I receive [picnic v]
      set [lane v] to (pick random (-200) to (200))
      forever
        go to x: (lane) y: (170)
        create clone of (myself v)
        next costume
        wait (1) seconds
      end

      when I start as a clone
      show
      repeat until <(y position) < (-180)>
        change y by (-5)
        if <touching (plate v)?> then
          change [yum v] by (1)
          broadcast (got one v)
          start sound (chime v)
          hide
          wait (0.1) seconds
          delete this clone
        end
      end
      hide
      change [yum v] by (-2)
      play sound (thud v) until done
      delete this clone
