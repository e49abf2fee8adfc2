version: 1
variables: { score: 0, time: 0, round length: 10, speed: 3, rotate: 0, colour: red, live: 0, jump: 0 }
lists: { colours: [red, green, blue] }
monitors:
  - score
  - time
  - { variable: round length, style: text-field, at: [150, 70] }
  - { variable: speed, style: slider, min: 1, max: 5, at: [150, 115] }
  - { variable: rotate, style: checkbox, at: [150, 170] }
  - { variable: colour, style: dropdown, options: [red, green, blue], at: [150, 205] }
stage:
  backdrops: [../art/menu.svg, ../art/field.svg, ../art/end.svg]
  scripts: |
    when flag clicked
    set [jump v] to (0)
    broadcast (reset v)

    when [1 v] key pressed
    set [jump v] to (1)

    when [0 v] key pressed
    set [jump v] to (0)
sprites:
  Sprite1:
    y: -120
    costumes:
      [
        { name: a, box: [110, 40], colour: green, words: Start },
        { name: b, box: [140, 40], colour: blue, words: Play again },
      ]
    scripts: |
      when I receive [reset v]
      say []
      set [live v] to (0)
      set [score v] to (0)
      switch backdrop to (menu v)
      switch costume to (a v)
      show
      show variable [round length v]
      show variable [speed v]
      show variable [rotate v]
      show variable [colour v]

      when this sprite clicked
      if <(costume [name v]) = [b]> then
        broadcast (reset v)
        stop [this script v]
      end
      if <not <((round length) + (0)) > (0)>> then
        say [That is too short!] for (1) seconds
        stop [this script v]
      end
      hide
      hide variable [round length v]
      hide variable [speed v]
      hide variable [rotate v]
      hide variable [colour v]
      switch backdrop to (field v)
      set [live v] to (1)
      reset timer
      repeat until <(timer) > (round length)>
        set [time v] to ((round (((round length) - (timer)) * (10))) / (10))
      end
      set [time v] to (0)
      set [live v] to (0)
      switch backdrop to (end v)
      switch costume to (b v)
      go to [front v] layer
      show
      say (join [Score: ] (score))
  Sprite2:
    visible: false
    costumes: [../art/cube.svg, ../art/sphere.svg, ../art/capsule.svg]
    sounds: [../art/pop.wav]
    scripts: |
      // no clones, it just moves
      when flag clicked
      forever
        wait until <(live) = (1)>
        hide
        wait (0.1) seconds
        go to x: (pick random (-150) to (200)) y: (pick random (-60) to (120))
        switch costume to (pick random (1) to (3))
        set [color v] effect to (((item # of (colour) in [colours v]) - (1)) * (66))
        if <((rotate) + (0)) = (1)> then
          point in direction (pick random (90) to (90))
        end
        show
        wait ((3) / (speed)) seconds
      end

      when this sprite clicked
      hide
      change [score v] by (costume [number v])
      start sound (pop v)

      when I receive [reset v]
      hide
  Sprite3:
    x: -205
    y: -150
    costumes: [../art/frog.svg]
    lists: { arc: [0, 18, 32, 42, 47, 47, 42, 32, 18, 0] }
    variables: { f: 0 }
    scripts: |
      when flag clicked
      forever
        set [f v] to ((((f) mod (10)) + (1)) * (jump))
        set y to ((-150) + (item (f) of [arc v]))
      end
