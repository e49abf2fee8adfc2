version: 1
variables: { S: 0, T: 0, len: 12, rate: 3, spin: 0, hue: 0, screen: end, kind: 0, bounce: 0 }
lists: { rates: [Super Slow, Slow, Normal, Fast, Super Fast] }
monitors: [{ variable: rate, style: slider, min: 1, max: 5, at: [175, 75] }]
stage:
  backdrops: [../art/menu.svg, ../art/field.svg, ../art/end.svg]
  scripts: |
    when flag clicked
    broadcast (home v)

    when I receive [home v]
    set [S v] to (0)
    set [screen v] to [menu]
    switch backdrop to (screen)
    show variable [rate v]

    when I receive [play v]
    hide variable [rate v]
    set [T v] to (len)
    set [screen v] to [field]
    switch backdrop to (screen)
    repeat until <(T) < (1)>
      wait (1) seconds
      change [T v] by (-1)
    end
    set [screen v] to [end]
    switch backdrop to (screen)

    when I receive [play v]
    repeat until <(screen) = [end]>
      create clone of (join [s] (pick random (1) to (3)))
      wait ((1.8) - ((rate) * (0.3))) seconds
    end
sprites:
  gui:
    visible: false
    costumes:
      - { name: time, box: [110, 32], colour: teal, words: Set time }
      - { name: rot, box: [110, 32], colour: gray, words: Rotation }
      - { name: red, box: [70, 32], colour: red, words: Red }
      - { name: green, box: [70, 32], colour: green, words: Green }
      - { name: blue, box: [70, 32], colour: blue, words: Blue }
      - { name: start, box: [120, 40], colour: orange, words: START }
      - { name: again, box: [140, 40], colour: orange, words: Play Again }
    variables: { id: 0, page: '' }
    scripts: |
      when flag clicked
      hide
      button (1) (-90) (20) [menu]
      button (2) (90) (20) [menu]
      button (3) (-90) (-40) [menu]
      button (4) (0) (-40) [menu]
      button (5) (90) (-40) [menu]
      button (6) (0) (-120) [menu]
      button (7) (0) (80) [end]

      define button (n) (x) (y) (p)
      set [id v] to (n)
      set [page v] to (p)
      switch costume to (n)
      go to x: (x) y: (y)
      create clone of (myself v)

      when I start as a clone
      forever
        if <(screen) = (page)> then
          show
          set [brightness v] effect to ((15) * <touching (mouse-pointer v)?>)
        else
          hide
        end
      end

      when this sprite clicked
      if <(id) = (1)> then
        ask [How many seconds?] and wait
        set [len v] to (round (answer))
        if <(len) < (1)> then
          set [len v] to (1)
        end
      end
      if <(id) = (2)> then
        set [spin v] to ((1) - (spin))
        say (join [ticked: ] <(spin) = (1)>)
      end
      if <<(id) > (2)> and <(id) < (6)>> then
        set [hue v] to (((id) - (3)) * (66))
      end
      if <(id) = (6)> then
        broadcast (play v)
      end
      if <(id) = (7)> then
        broadcast (home v)
      end
  s1: { visible: false, costumes: [../art/cube.svg], variables: { v: 1 }, scripts: solid.blocks }
  s2: { visible: false, costumes: [../art/sphere.svg], variables: { v: 2 }, scripts: solid.blocks }
  s3: { visible: false, costumes: [../art/capsule.svg], variables: { v: 3 }, scripts: solid.blocks }
  host:
    x: -205
    y: -150
    costumes: [../art/frog.svg]
    scripts: |
      when flag clicked
      set [bounce v] to (0)
      forever
        if <key (1 v) pressed?> then
          set [bounce v] to (45)
        end
        if <key (0 v) pressed?> then
          set [bounce v] to (0)
        end
        set y to ((-150) + ((bounce) * ([abs v] of ([sin v] of ((timer) * (240))))))
        if <(screen) = [menu]> then
          say (join (join (len) [ seconds, ]) (item (rate) of [rates v]))
        end
        if <(screen) = [field]> then
          say (join (join [Score ] (S)) (join [ Time ] (T)))
        end
        if <(screen) = [end]> then
          say (join [Final score ] (S))
        end
      end
