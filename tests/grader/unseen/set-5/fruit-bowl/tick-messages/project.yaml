version: 1
variables: { coins: 0, frame: 0 }
monitors: [coins]
stage:
  backdrops: [../art/sky.svg]
  sounds: [../art/sad.wav]
  scripts: |
    when flag clicked
    set [coins v] to (12)
    set [frame v] to (0)
    repeat until <(coins) < (1)>
      if <((frame) mod (30)) = (0)> then
        create clone of (Falling v)
      end
      change [frame v] by (1)
      broadcast (tick v)
      wait (0) seconds
    end
    play sound (sad v) until done
    stop [all v]
sprites:
  Catcher:
    costumes: [../art/bowl.svg]
    scripts: |
      when flag clicked
      go to x: (0) y: (-150)
      when I receive [tick v]
      bind [a] (-20)
      bind [d] (20)
      bind [left arrow] (-14)
      bind [right arrow] (14)
      define bind (k) (dx)
      if <key (k) pressed?> then
        change x by (dx)
      end
  Falling:
    visible: false
    variables: { live: 0 }
    costumes: [../art/apple.svg, ../art/plum.svg]
    sounds: [../art/ding.wav, ../art/thud.wav]
    scripts: |
      when I receive [tick v]
      if <(live) = (1)> then
        change y by (-5)
        switch costume to ((([floor v] of ((frame) / (10))) mod (2)) + (1))
      end
      when I start as a clone
      go to x: (pick random (-210) to (210)) y: (175)
      show
      set [live v] to (1)
      wait until <<touching (Catcher v)?> or <(y position) < (-179)>>
      set [live v] to (0)
      if <touching (Catcher v)?> then
        change [coins v] by (1)
        play sound (ding v) until done
      else
        change [coins v] by (-2)
        play sound (thud v) until done
      end
      delete this clone
