version: 1
variables: { puntos: 10 }
monitors: [puntos]
stage:
  sounds: [../art/sad.wav]
  scripts: |
    when flag clicked
    set [puntos v] to (10)
    wait until <(puntos) < (1)>
    play sound (sad v) until done
    stop [all v]
sprites:
  Fruta:
    costumes: [../art/plum.svg, ../art/apple.svg, ../art/pear.svg]
    sounds: [../art/ding.wav, ../art/thud.wav]
    scripts: |
      when flag clicked
      hide
      set x to (pick random (-200) to (200))
      forever
        set y to (165)
        create clone of (myself v)
        next costume
        wait (1) seconds
      end
      when I start as a clone
      show
      repeat until <<touching (Cesta v)?> or <(y position) < (-178)>>
        change y by (-4)
      end
      if <touching (Cesta v)?> then
        hide
        change [puntos v] by (1)
        play sound (ding v) until done
      else
        hide
        change [puntos v] by (-1)
        play sound (thud v) until done
      end
      delete this clone
  Cesta:
    costumes: [../art/bowl.svg]
    scripts: |
      when flag clicked
      go to x: (0) y: (-145)
      forever
        if <<key (d v) pressed?> or <key (right arrow v) pressed?>> then
          change x by (20)
        end
        if <<key (a v) pressed?> or <key (left arrow v) pressed?>> then
          change x by (-20)
        end
      end
