version: 1
variables: { _hp: 0, _lvl: 6, _run: 0, _stun: 0, _boost: 0, _got: 0, _frame: 0, $: '', inv: '', _b: 0, _c: 0 }
monitors: [{ variable: $, at: [340, 4] }, { variable: inv, at: [4, 334] }, { variable: _hp, visible: false }]
stage:
  backdrops: [../art/title-en.svg, ../art/prompt.svg, ../art/over.svg]
  sounds: [../art/tune.wav, ../art/ouch.wav]
  scripts: |
    when flag clicked
    hide variable [_hp v]
    set [_lvl v] to (0)
    set [_b v] to (0)
    set [_c v] to (0)
    set [_hp v] to (1200)
    set [_run v] to (0)
    set [$ v] to [ready]
    set [inv v] to []
    switch backdrop to (title-en v)
    wait until <(_run) = (1)>
    switch backdrop to (prompt v)
    repeat until <(_hp) < (1)>
      change [_lvl v] by (1)
      set [$ v] to (join [cd level_] (_lvl))
      set [_got v] to (0)
      set [_stun v] to (0)
      set [_boost v] to (0)
      set [_frame v] to (0)
      set [_run v] to (1)
      broadcast (init v) and wait
      repeat until <<(_run) = (2)> or <(_hp) < (1)>>
        change [_frame v] by (1)
        change [_hp v] by (-1)
        set [inv v] to (join (join [water x] (_b)) (join [  choc x] (_c)))
        broadcast (tick v)
        wait (0) seconds
      end
    end
    switch backdrop to (over v)
    play sound (ouch v) until done
    stop [all v]

    when flag clicked
    forever
      play sound (tune v) until done
    end
sprites:
  ui_start:
    y: -70
    costumes: [../art/start.svg]
    scripts: |
      when flag clicked
      show
      wait until <<touching (mouse-pointer v)?> and <mouse down?>>
      wait until <not <mouse down?>>
      repeat (10)
        change [ghost v] effect by (10)
      end
      hide
      set [_run v] to (1)
  geo:
    costumes: [../art/walls.svg]
    scripts: |
      when flag clicked
      hide

      when I receive [init v]
      show
  exit:
    x: 205
    y: 0
    costumes: [../art/can.svg]
    scripts: |
      when flag clicked
      hide

      when I receive [init v]
      show
  plr:
    costumes: [../art/boy.svg]
    scripts: |
      when flag clicked
      hide

      when I receive [init v]
      go to x: (-205) y: (0)
      show

      define bind (key) (x) (y) :: run without screen refresh
      if <key (key) pressed?> then
        repeat ((4) + ((3) * <(_frame) < (_boost)>))
          change x by (x)
          change y by (y)
          if <touching (geo v)?> then
            change x by ((0) - (x))
            change y by ((0) - (y))
          end
        end
      end

      when I receive [tick v]
      bind [w] (0) (1)
      bind [a] (-1) (0)
      bind [x] (0) (-1)
      bind [d] (1) (0)
      if <<touching (exit v)?> and <(_got) > (0)>> then
        set [_run v] to (2)
      end
      if <touching (ai_boss v)?> then
        set [_hp v] to (0)
      end
  ai:
    visible: false
    rotation: don't rotate
    costumes: [../art/rat.svg]
    variables: { id: 0 }
    scripts: |
      when I receive [init v]
      if <(id) > (0)> then
        delete this clone
      end
      spawn

      define spawn :: run without screen refresh
      set [id v] to (1)
      show
      repeat until <(id) = (3)>
        go to (plr v)
        repeat until <<(distance to (plr v)) > (170)> and <not <touching (geo v)?>>>
          go to x: (pick random (-200) to (200)) y: (pick random (-130) to (130))
        end
        point in direction (pick random (1) to (360))
        create clone of (myself v)
        change [id v] by (1)
      end
      set [id v] to (0)
      hide

      when I receive [tick v]
      if <(id) > (0)> then
        if <(_frame) > (_stun)> then
          move ((1.5) + ((_lvl) * (0.7))) steps
          if <<touching (geo v)?> or <touching (edge v)?>> then
            move ((-1.5) - ((_lvl) * (0.7))) steps
            point in direction (pick random (1) to (360))
          end
        end
        if <touching (plr v)?> then
          set [_hp v] to (0)
        end
      end
  ai_boss:
    rotation: don't rotate
    costumes: [../art/ben.svg]
    scripts: |
      when flag clicked
      hide

      when I receive [tick v]
      if <((_frame) mod (480)) < (330)> then
        hide
        go to x: (((420) * <([x position v] of (plr v)) < (0)>) - (210)) y: (130)
      else
        show
        if <(_frame) > (_stun)> then
          point towards (plr v)
          move (2) steps
          if <touching (geo v)?> then
            move (-2) steps
          end
        end
      end
  item:
    visible: false
    costumes: [../art/bottle.svg, ../art/choc.svg]
    sounds: [../art/blip.wav]
    scripts: |
      when I receive [init v]
      delete this clone

      when I receive [init v]
      switch costume to (bottle v)
      go to x: (pick random (-30) to (40)) y: (pick random (30) to (120))
      create clone of (myself v)
      switch costume to (choc v)
      go to x: (pick random (-30) to (40)) y: (pick random (-120) to (-30))
      create clone of (myself v)

      when I start as a clone
      show
      wait until <touching (plr v)?>
      change [_b v] by <(costume [name v]) = [bottle]>
      change [_c v] by <(costume [name v]) = [choc]>
      change [_got v] by (1)
      change [_hp v] by (200)
      start sound (blip v)
      stop [this script v]
  ui_inv:
    visible: false
    costumes: [../art/bottle.svg, ../art/choc.svg]
    scripts: |
      when flag clicked
      repeat (2)
        next costume
        go to x: ((-30) + ((36) * (costume [number v]))) y: (-165)
        create clone of (myself v)
      end

      when I start as a clone
      wait until <(_run) > (0)>
      show

      when this sprite clicked
      if <<(costume [name v]) = [bottle]> and <(_b) > (0)>> then
        change [_b v] by (-1)
        set [_stun v] to ((_frame) + (120))
      end
      if <<(costume [name v]) = [choc]> and <(_c) > (0)>> then
        change [_c v] by (-1)
        set [_boost v] to ((_frame) + (150))
      end
