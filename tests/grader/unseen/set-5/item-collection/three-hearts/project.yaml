version: 1
variables: { loot: 0, hearts: 3, secs: 20, news: '' }
monitors:
  [
    loot,
    secs,
    { variable: hearts, style: bar, max: 3 },
    { variable: news, style: large, at: [190, 160], visible: false },
  ]
sprites:
  Knight:
    costumes: [../art/ship.svg]
    sounds: [../art/thud.wav, ../art/sad.wav, ../art/tada.wav]
    scripts: |
      when flag clicked
      hide variable [news v]
      set [loot v] to (0)
      go to x: (-210) y: (-150)
      forever
        go [up arrow] (0)
        go [right arrow] (90)
        go [down arrow] (180)
        go [left arrow] (-90)
        if <(loot) = (5)> then
          announce [You win!] [tada]
        end
      end
      when flag clicked
      set [hearts v] to (3)
      repeat (3)
        wait until <<touching (Trap v)?> or <touching (Orbiter v)?>>
        change [hearts v] by (-1)
        play sound (thud v) until done
      end
      announce [Game Over] [sad]
      when flag clicked
      set [secs v] to (20)
      forever
        wait (1) seconds
        change [secs v] by (-1)
      end
      define go (k) (way)
      if <key (k) pressed?> then
        point in direction (way)
        move (6) steps
      end
      define announce (text) (tune)
      stop [other scripts in sprite v]
      set [news v] to (text)
      show variable [news v]
      play sound (tune) until done
      stop [all v]
  Loot:
    visible: false
    costumes: [../art/gem.svg]
    sounds: [../art/ding.wav]
    scripts: |
      when I start as a clone
      go to x: (pick random (-160) to (220)) y: (pick random (-150) to (150))
      show
      wait until <touching (Knight v)?>
      change [loot v] by (1)
      delete this clone

      play sound (ding v) until done
  Trap:
    visible: false
    costumes: [../art/rock.svg]
    scripts: |
      when flag clicked
      repeat (5)
        create clone of (Loot v)
        create clone of (Orbiter v)
        create clone of (myself v)
      end
      when I start as a clone
      go to x: (pick random (-160) to (220)) y: (pick random (-150) to (150))
      show
  Orbiter:
    visible: false
    costumes: [../art/bug.svg]
    scripts: |
      when I start as a clone
      go to x: (pick random (-100) to (170)) y: (pick random (-40) to (140))
      show
      forever
        move (3) steps
        turn right (4) degrees
      end
