version: 1
variables: { sgôr: 9, amser: 0, hyd: 15, cyflymder: 3, troi: 0, lliw: Coch, neidio: 0 }
monitors:
  - sgôr
  - amser
  - { variable: hyd, style: text-field, caption: Eiliadau, at: [160, 70] }
  - { variable: cyflymder, style: slider, min: 1, max: 5, at: [160, 115] }
  - { variable: troi, style: checkbox, at: [160, 170] }
  - { variable: lliw, style: dropdown, options: [Coch, Gwyrdd, Glas], at: [160, 205] }
stage:
  backdrops: [../art/field.svg]
sprites:
  Llen:
    costumes: [../art/menu.svg, ../art/end.svg]
    scripts: |
      when flag clicked
      broadcast (dewislen v)

      when I receive [dewislen v]
      set [sgôr v] to (0)
      switch costume to (menu v)
      show
      show variable [hyd v]
      show variable [cyflymder v]
      show variable [troi v]
      show variable [lliw v]

      when I receive [ewch v]
      hide
      hide variable [hyd v]
      hide variable [cyflymder v]
      hide variable [troi v]
      hide variable [lliw v]
      set [amser v] to (hyd)
      if <(amser) = (0)> then
        set [amser v] to (1)
      end
      repeat until <(amser) = (0)>
        wait (1) seconds
        change [amser v] by (-1)
      end
      switch costume to (end v)
      show
      broadcast (diwedd v)
  Dechrau:
    y: -120
    costumes: [{ box: [120, 40], colour: green, words: Dechrau }]
    scripts: |
      when I receive [dewislen v]
      show

      when this sprite clicked
      hide
      broadcast (ewch v)
  Eto:
    costumes: [{ box: [150, 40], colour: purple, words: Chwarae eto }]
    scripts: |
      when I receive [dewislen v]
      say []
      hide

      when I receive [diwedd v]
      show
      say (join [Dy sgôr: ] (sgôr))

      when this sprite clicked
      broadcast (dewislen v)
  Siâp:
    visible: false
    costumes: [../art/cube.svg, ../art/sphere.svg, ../art/capsule.svg]
    scripts: |
      when I receive [ewch v]
      forever
        switch costume to (pick random (1) to (3))
        go to x: (pick random (-160) to (210)) y: (pick random (-140) to (110))
        set [color v] effect to (((66) * <(lliw) = [Gwyrdd]>) + ((133) * <(lliw) = [Glas]>))
        point in direction ((90) + ((troi) * (pick random (1) to (359))))
        create clone of (myself v)
        wait ((2.4) - ((cyflymder) * (0.4))) seconds
      end

      when I start as a clone
      show
      wait until <<touching (mouse-pointer v)?> and <mouse down?>>
      repeat (10)
        if <<touching (mouse-pointer v)?> and <mouse down?>> then
          change [sgôr v] by (costume [number v])
        end
        change [ghost v] effect by (9)
      end
      delete this clone

      when I receive [diwedd v]
      stop [other scripts in sprite v]
      delete this clone
  Broga:
    x: -210
    y: -150
    costumes: [../art/frog.svg]
    scripts: |
      when flag clicked
      set y to (-150)

      when [1 v] key pressed
      set [neidio v] to (1)
      forever
        repeat (8)
          change y by (6)
        end
        repeat (8)
          change y by (-6)
        end
      end

      when [0 v] key pressed
      set [neidio v] to (0)
      stop [this script v]
