version: 1
variables: { HP: 10, SFX: 1 }
monitors: [{ variable: HP, style: bar, max: 30, caption: Score }]
stage:
  backdrops: [../art/night.svg]
sprites:
  _engine:
    visible: false
    sounds: [../art/sad.wav]
    scripts: |
      when flag clicked
      erase all
      pen up
      go to x: (-240) y: (-168)
      set pen color to [#19e6d2]
      set pen size to (3)
      pen down
      set x to (240)
      pen up
      broadcast (init v) and wait
      repeat until <(HP) < (1)>
        broadcast (tick v)
      end
      play sound (sad v) until done
      stop [all v]

      when I receive [init v]
      set [HP v] to (10)

      when I receive [shop v]
      change [HP v] by (-5)
  tray:
    y: -145
    costumes: [../art/bowl.svg]
    scripts: |
      when I receive [init v]
      go to x: (0) y: (-145)

      when I receive [tick v]
      if <<key (right arrow v) pressed?> and <(x position) < (210)>> then
        change x by (10)
      end
      if <<key (left arrow v) pressed?> and <(x position) > (-120)>> then
        change x by (-10)
      end
      if <key (a v) pressed?> then
        change x by (-20)
      end
      if <key (d v) pressed?> then
        change x by (20)
      end
  drops:
    visible: false
    variables: { state: spawner, frames: 0 }
    costumes: [../art/apple.svg, ../art/orange.svg]
    sounds: [{ file: ../art/chime.wav, name: good }, { file: ../art/chime.wav, name: bad }]
    scripts: |
      when I receive [init v]
      hide
      set [state v] to [spawner]
      set [frames v] to (0)
      switch costume to (apple v)

      when I receive [tick v]
      if <(state) = [spawner]> then
        change [frames v] by (1)
        if <((frames) mod (30)) = (0)> then
          next costume
          create clone of (myself v)
        end
      end
      if <(state) = [falling]> then
        change y by (-5)
        if <touching (tray v)?> then
          set [state v] to [good]
          change [HP v] by (1)
        else
          if <(y position) < (-180)> then
            set [state v] to [bad]
            change [HP v] by (-2)
          end
        end
      end

      when I start as a clone
      set [state v] to [falling]
      go to x: (pick random (-210) to (210)) y: (178)
      show
      wait until <not <(state) = [falling]>>
      hide
      play sound (state) until done
      delete this clone
