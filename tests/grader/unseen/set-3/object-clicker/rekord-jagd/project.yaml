version: 1
variables: { Punkte: 0, Rekord: 47, Zeit: 0, rest: 0, Dauer: 20, Tempo: 3, Drehen: 0, Farbe: Rot, hüpf: 0 }
monitors:
  - { variable: Punkte, visible: false }
  - { variable: Zeit, visible: false }
  - { variable: Dauer, style: text-field, at: [150, 70] }
  - { variable: Tempo, style: slider, min: 1, max: 5, at: [150, 115] }
  - { variable: Drehen, style: checkbox, at: [150, 170] }
  - { variable: Farbe, style: dropdown, options: [Rot, Grün, Blau], at: [150, 205] }
stage:
  backdrops: [../art/menu.svg, ../art/field.svg, ../art/end.svg]
  scripts: |
    when flag clicked
    set [hüpf v] to (0)
    broadcast (Menü v)

    when I receive [Menü v]
    set [Punkte v] to (0)
    switch backdrop to (menu v)
    hide variable [Punkte v]
    hide variable [Zeit v]
    show variable [Dauer v]
    show variable [Tempo v]
    show variable [Drehen v]
    show variable [Farbe v]

    when I receive [Los v]
    hide variable [Dauer v]
    hide variable [Tempo v]
    hide variable [Drehen v]
    hide variable [Farbe v]
    show variable [Punkte v]
    show variable [Zeit v]
    set [rest v] to ([ceiling v] of (Dauer))
    if <(rest) < (1)> then
      set [rest v] to (1)
    end
    set [Zeit v] to (rest)
    switch backdrop to (field v)
    repeat (rest)
      wait (1) seconds
      change [rest v] by (-1)
    end
    if <(Punkte) > (Rekord)> then
      set [Rekord v] to (Punkte)
    end
    hide variable [Punkte v]
    hide variable [Zeit v]
    switch backdrop to (end v)
sprites:
  Start:
    y: -120
    costumes: [{ box: [110, 40], colour: green, words: Los! }]
    scripts: |
      when I receive [Menü v]
      clear graphic effects
      show

      when this sprite clicked
      repeat (8)
        change [ghost v] effect by (12)
      end
      hide
      broadcast (Los v)
  Nochmal:
    costumes: [{ box: [170, 40], colour: blue, words: Nochmal spielen }]
    scripts: |
      when I receive [Menü v]
      say []
      hide

      when backdrop switches to [end v]
      show
      say (join [Deine Punkte: ] (Rekord))

      when this sprite clicked
      broadcast (Menü v)
  Ding:
    visible: false
    costumes: [../art/cube.svg, ../art/sphere.svg, ../art/capsule.svg]
    scripts: |
      when backdrop switches to [field v]
      forever
        create clone of (myself v)
        wait ([e ^ v] of ((1.3) - ((Tempo) / (2)))) seconds
      end

      when I start as a clone
      switch costume to (pick random (1) to (3))
      go to x: (pick random (-160) to (200)) y: (pick random (-130) to (110))
      set [color v] effect to (((66) * <(Farbe) = [Grün]>) + ((133) * <(Farbe) = [Blau]>))
      turn right ((Drehen) * (pick random (10) to (350))) degrees
      set size to (40) %
      show
      repeat (6)
        change size by (10)
      end

      when this sprite clicked
      change [Punkte v] by (costume [number v])
      create clone of (Funke v)
      delete this clone

      when backdrop switches to [end v]
      stop [other scripts in sprite v]
      delete this clone
  Funke:
    visible: false
    costumes: [{ circle: 8, colour: gold }]
    scripts: |
      when I start as a clone
      go to (mouse-pointer v)
      show
      glide (0.4) secs to x: (-200) y: (165)
      delete this clone
  Frosch:
    x: -205
    y: -150
    costumes: [../art/frog.svg]
    scripts: |
      when [1 v] key pressed
      set [hüpf v] to (1)
      repeat until <(hüpf) = (0)>
        Sprung
        wait (0.3) seconds
      end

      define Sprung :: run without screen refresh
      repeat (10)
        change y by (5)
      end
      repeat (10)
        change y by (-5)
      end

      when [0 v] key pressed
      set [hüpf v] to (0)
