version: 1
variables: { caught: 0, dropped: 0, total: 10, due: 0 }
monitors: [{ variable: total, style: large }]
stage:
  backdrops: [../art/sky.svg]
  sounds: [../art/sad.wav]
  scripts: |
    when flag clicked
    set [caught v] to (0)
    set [dropped v] to (0)
    set [due v] to (0)
    set [total v] to (10)
    reset timer
    repeat until <(total) < (1)>
      if <(timer) > (due)> then
        change [due v] by (1)
        create clone of (Drop v)
      end
      set [total v] to (((10) + (caught)) - ((2) * (dropped)))
    end
    broadcast (finish v)
    play sound (sad v) until done
    stop [all v]
sprites:
  Drop:
    visible: false
    variables: { vy: 0 }
    costumes: [../art/apple.svg, ../art/pear.svg, ../art/plum.svg]
    sounds: [../art/ding.wav, ../art/thud.wav]
    scripts: |
      when I start as a clone
      switch costume to (((due) mod (3)) + (1))
      go to x: ((pick random (-10) to (10)) * (20)) y: (175)
      set [vy v] to (-1)
      show
      repeat until <(y position) < (-180)>
        change [vy v] by (-0.1)
        change y by (vy)
        if <touching (Hands v)?> then
          change [caught v] by (1)
          leave with [ding]
        end
      end
      change [dropped v] by (1)
      leave with [thud]
      define leave with (noise)
      set [ghost v] effect to (100)
      play sound (noise) until done
      delete this clone
      when I receive [finish v]
      delete this clone
  Hands:
    costumes: [../art/bowl.svg]
    scripts: |
      when flag clicked
      go to x: (0) y: (-150)
      forever
        change x by ((20) * (<key (d v) pressed?> - <key (a v) pressed?>))
        change x by ((9) * (<key (right arrow v) pressed?> - <key (left arrow v) pressed?>))
      end
