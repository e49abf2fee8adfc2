# Model-labelled from the assignment page. Each game meets every scored and required item. Each mistake is one of
# the games with a few edits: it fails the items under `fail` and passes the rest. Items under `either` are not judged.
games:
  graveyard:
    description: Key hats, a hollow crosshair and "when this sprite clicked". Messages are speech, a variable waits out the seconds, and stop all ends the game.
    bonus: []
  nachtwache:
    description: German names, a start button and polled keys. Costumes show the way that each one faces, zombies test the mouse themselves, backdrops carry the messages, the built-in timer keeps the time, and a variable ends play without stop all.
    bonus: [screen-wrap]
  balas:
    description: Spanish names and bullets. A sign wants the space key and shows the messages. There are three lives, first-aid kits and explosions.
    bonus: [health, health-items, explosion]
  horda:
    description: Polish names and My Blocks. The player keeps its place in variables, a solid crosshair takes every click and broadcasts it, the music is notes, and the messages are a shown variable. Zombies get faster, and two kinds of gift turn up.
    bonus: [random-items, levels]
mistakes:
  white-backdrop:
    of: graveyard
    description: The stage is still plain white.
    changes:
      project.yaml:
        - ['graves.svg', 'white.svg']
    fail: [backdrop]
  white-until-the-end:
    of: nachtwache
    description: Play is on a white stage. Only the closing messages have backdrops.
    changes:
      project.yaml:
        - ['ruins.svg', 'white.svg']
    fail: [backdrop]
  no-music:
    of: horda
    description: There is no music.
    changes:
      Stage.blocks:
        - [
            "when flag clicked\nforever\n  play note (item (pick random (1) to (8)) of [melodia v]) for (0.25) beats\n  play note (45) for (0.25) beats\nend\n\n",
            '',
          ]
    fail: [music]
  music-plays-once:
    of: graveyard
    description: Four seconds of music play once, and the rest is silence.
    changes:
      Stage.blocks:
        - ["forever\n  play sound (theme v) until done\nend", 'play sound (theme v) until done']
    fail: [music]
  music-restarts-each-frame:
    of: balas
    description: The music is started again on every frame, so it never gets going.
    changes:
      Stage.blocks:
        - ["\n  wait (4) seconds", '']
    fail: [music]
  arrows-for-wasd:
    of: graveyard
    description: The arrows steer, and W, A, S and D do nothing.
    changes:
      Hero.blocks:
        - ['[w v] key', '[up arrow v] key']
        - ['[a v] key', '[left arrow v] key']
        - ['[s v] key', '[down arrow v] key']
        - ['[d v] key', '[right arrow v] key']
    fail: [wasd]
  s-goes-up:
    of: nachtwache
    description: The key s lacks its minus sign and moves up.
    changes:
      Wächter.blocks:
        - ['change y by (-4)', 'change y by (4)']
    fail: [wasd]
    either:
      player-faces: With s, the player faces down and moves up.
  a-and-d-swapped:
    of: balas
    description: The key a goes right and d goes left.
    changes:
      Soldado.blocks:
        - ["<key (d v) pressed?> then\n    andar (90)", "<key (a v) pressed?> then\nandar (90)"]
        - ["<key (a v) pressed?> then\n    andar (-90)", "<key (d v) pressed?> then\nandar (-90)"]
    fail: [wasd]
  player-never-turns:
    of: horda
    description: The player slides about without turning.
    changes:
      Duszek1.blocks:
        - ["\n  point in direction (kąt)", '']
    fail: [player-faces]
  player-cannot-rotate:
    of: balas
    description: The player's rotation style is don't rotate.
    changes:
      project.yaml:
        - ["  Soldado:\n", "  Soldado:\n    rotation: don't rotate\n"]
    fail: [player-faces]
  crosshair-moves-once:
    of: graveyard
    description: The crosshair goes to the mouse once, with no loop.
    changes:
      Aim.blocks:
        - ["forever\n  go to (mouse-pointer v)\nend", 'go to (mouse-pointer v)']
    fail: [crosshair]
  crosshair-never-shown:
    of: nachtwache
    description: The crosshair is hidden for the title and never shown again.
    changes:
      Visier.blocks:
        - ["\nshow", '']
    fail: [crosshair]
  crosshair-only-sideways:
    of: balas
    description: The crosshair follows only the x of the mouse.
    changes:
      Mira.blocks:
        - ["\n  set y to (mouse y)", '']
    fail: [crosshair]
  no-shooting-costume:
    of: balas
    description: A click does not change the costume.
    changes:
      Soldado.blocks:
        - ["\n    switch costume to (fuego v)", '']
    fail: [shoot-costume]
  shooting-costume-undone:
    of: horda
    description: The costume is switched back before the frame is drawn.
    changes:
      Duszek1.blocks:
        - ["\nwait (0.2) seconds", '']
    fail: [shoot-costume]
  shot-is-silent:
    of: graveyard
    description: A click plays no sound. A kill still does.
    changes:
      Hero.blocks:
        - ["\n  start sound (bang v)", '']
    fail: [shoot-sound]
  shot-sound-on-space:
    of: nachtwache
    description: The space key plays the shot, and a click does not.
    changes:
      Visier.blocks:
        - ['<mouse down?>', '<key (space v) pressed?>']
    fail: [shoot-sound]
  solid-crosshair-takes-the-click:
    of: graveyard
    description: The crosshair is solid, so no zombie is ever clicked.
    changes:
      project.yaml:
        - ['ring-sight', 'solid-sight']
    fail: [click-kills]
    either:
      kill-count: No zombie can be killed.
      sound-kill: No zombie can be killed.
  any-click-kills-all:
    of: nachtwache
    description: Any click removes every zombie.
    changes:
      Untoter.blocks:
        - ['<<mouse down?> and <touching (mouse-pointer v)?>>', '<mouse down?>']
    fail: [click-kills]
  pointing-kills:
    of: nachtwache
    description: The mouse kills a zombie without a click.
    changes:
      Untoter.blocks:
        - ['<<mouse down?> and <touching (mouse-pointer v)?>>', '<touching (mouse-pointer v)?>']
    fail: [click-kills]
  shot-zombie-walks-on:
    of: horda
    description: A hit counts and sounds, but the zombie stays.
    changes:
      Duszek2.blocks:
        - ["broadcast (trafiony v)\n  delete this clone", 'broadcast (trafiony v)']
    fail: [click-kills]
    either:
      kill-count: They follow a hit, but nothing dies.
      sound-kill: They follow a hit, but nothing dies.
  zombies-aim-once:
    of: graveyard
    description: A zombie aims at the player once and then walks straight on.
    changes:
      Zombie.blocks:
        - ["forever\n  point towards (Hero v)", "point towards (Hero v)\nforever"]
    fail: [zombies-chase]
  zombies-chase-the-mouse:
    of: balas
    description: Zombies walk towards the mouse.
    changes:
      Zombi.blocks:
        - ['point towards (Soldado v)', 'point towards (mouse-pointer v)']
    fail: [zombies-chase]
  only-one-clone:
    of: balas
    description: Only one zombie is ever made.
    changes:
      Stage.blocks:
        - ["forever\n  create clone of (Zombi v)\n  wait (2) seconds\nend", 'create clone of (Zombi v)']
    fail: [zombie-clones]
  one-zombie-no-clones:
    of: graveyard
    description: The one zombie is the sprite itself, which comes back elsewhere when shot.
    changes:
      Zombie.blocks:
        - [
            "when flag clicked\nhide\nforever\n  wait (1.5) seconds\n  create clone of (myself v)\nend",
            "when flag clicked\nbroadcast (rise v)",
          ]
        - ['when I start as a clone', "when I receive [rise v]\nhide\nwait (1) seconds"]
        - ['delete this clone', "hide\nbroadcast (rise v)"]
    fail: [zombie-clones]
  zombies-cannot-rotate:
    of: horda
    description: The zombies' rotation style is don't rotate.
    changes:
      project.yaml:
        - ['rotation: left-right', "rotation: don't rotate"]
    fail: [zombie-faces]
  zombies-keep-one-costume:
    of: nachtwache
    description: Zombies face right whichever way they walk.
    changes:
      Untoter.blocks:
        - ["\n    switch costume to (nach links v)", '']
    fail: [zombie-faces]
  two-fixed-spawn-points:
    of: nachtwache
    description: Zombies always appear at the middle of the side away from the player.
    changes:
      Untoter.blocks:
        - ['(pick random (-160) to (160))', '(0)']
        - ['(pick random (-230) to (-170))', '(-220)']
        - ['(pick random (170) to (230))', '(220)']
    fail: [random-spawn]
  one-fixed-spawn-point:
    of: graveyard
    description: Every zombie appears in one corner, once the player is away from it.
    changes:
      Zombie.blocks:
        - [
            "go to (random position v)\nrepeat until <(distance to (Hero v)) > (150)>\n  go to (random position v)\nend",
            "go to x: (-210) y: (140)\nwait until <(distance to (Hero v)) > (150)>",
          ]
    fail: [random-spawn]
  spawns-anywhere:
    of: horda
    description: A zombie appears anywhere, with no look at the player.
    changes:
      Duszek2.blocks:
        - ["\nif <(distance to (Duszek1 v)) < (160)> then\n  znajdź miejsce\nend", '']
    fail: [safe-spawn]
  hidden-zombie-touches-nothing:
    of: graveyard
    description: A hidden zombie moves until it is not touching the player, which is true at once.
    changes:
      Zombie.blocks:
        - ['<(distance to (Hero v)) > (150)>', '<not <touching (Hero v)?>>']
    fail: [safe-spawn]
  safe-only-in-the-middle:
    of: nachtwache
    description: Zombies appear at either side, even if the player stands there.
    changes:
      Untoter.blocks:
        - ['<([x position v] of (Wächter v)) > (0)>', '<(pick random (1) to (2)) = (1)>']
    fail: [safe-spawn]
  bites-are-silent:
    of: balas
    description: Losing a life plays no sound.
    changes:
      Zombi.blocks:
        - ["\n    start sound (mordisco v)", '']
    fail: [sound-hit]
  touch-is-silent:
    of: nachtwache
    description: The one sound for the touch and the loss is missing.
    changes:
      Wächter.blocks:
        - ["\n    start sound (Schrei v)", '']
    fail: [sound-hit, sound-lose]
  game-over-erased:
    of: graveyard
    description: Game Over is said just before stop all, which erases it.
    changes:
      Hero.blocks:
        - ["start sound (sad v)\nsay [Game Over] for (2) seconds", "play sound (sad v) until done\nsay [Game Over]"]
    fail: [game-over]
  no-game-over-backdrop:
    of: nachtwache
    description: The touch ends the game with no message.
    changes:
      Wächter.blocks:
        - ["\n    switch backdrop to (verloren v)", '']
    fail: [game-over]
  game-over-sign-stays-hidden:
    of: balas
    description: The sign takes its Game Over costume but is not shown.
    changes:
      Letrero.blocks:
        - ["switch costume to (fin v)\nshow", 'switch costume to (fin v)']
    fail: [game-over]
  play-goes-on-behind-the-sign:
    of: balas
    description: Game Over is shown, and nothing is stopped.
    changes:
      Letrero.blocks:
        - [
            "broadcast (alto v)\nswitch costume to (fin v)\nshow\nplay sound (perder v) until done\nstop [all v]",
            "switch costume to (fin v)\nshow\nplay sound (perder v) until done",
          ]
    fail: [game-ends]
  only-the-player-stops:
    of: nachtwache
    description: The touch stops only the player's script. Zombies and the clock run on, and the game is then won.
    changes:
      Wächter.blocks:
        - ["\n    set [Zustand v] to [Ende]", '']
        - ['switch backdrop to (verloren v)', "switch backdrop to (verloren v)\nstop [this script v]"]
    fail: [game-ends]
  clock-runs-double:
    of: balas
    description: The time falls by 1 every half second.
    changes:
      Stage.blocks:
        - ['wait (1) seconds', 'wait (0.5) seconds']
    fail: [countdown]
  clock-never-falls:
    of: graveyard
    description: The game is won after 20 seconds, but the time shows 20 throughout.
    changes:
      Stage.blocks:
        - ["\n  change [time v] by (-1)", '']
    fail: [countdown]
    either:
      survive-message: They come after 20 seconds, but the time never reaches 0.
      sound-win: They come after 20 seconds, but the time never reaches 0.
  clock-falls-by-two:
    of: horda
    description: The time falls by 2 a second.
    changes:
      Stage.blocks:
        - ['change [czas v] by (-1)', 'change [czas v] by (-2)']
    fail: [countdown]
  survival-erased:
    of: graveyard
    description: The winning words are said just before stop all, which erases them.
    changes:
      Hero.blocks:
        - [
            "start sound (fanfare v)\nsay [You survived the zombie apocalypse!] for (3) seconds",
            "play sound (fanfare v) until done\nsay [You survived the zombie apocalypse!]",
          ]
    fail: [survive-message]
  survival-shows-game-over:
    of: nachtwache
    description: Outlasting the clock shows the Game Over backdrop.
    changes:
      Stage.blocks:
        - ['switch backdrop to (gewonnen v)', 'switch backdrop to (verloren v)']
    fail: [survive-message]
  nothing-at-zero:
    of: horda
    description: The time runs on below 0.
    changes:
      Stage.blocks:
        - ["\n  if <(czas) = (0)> then\n    koniec [You survived!] [brawo]\n  end", '']
    fail: [survive-message]
    either:
      sound-win: The game cannot be won.
  kill-counts-two:
    of: balas
    description: A kill adds 2.
    changes:
      Zombi.blocks:
        - ['change [bajas v] by (1)', 'change [bajas v] by (2)']
    fail: [kill-count]
  kills-set-to-one:
    of: graveyard
    description: A kill sets the count to 1 and does not change it.
    changes:
      Zombie.blocks:
        - ['change [kills v] by (1)', 'set [kills v] to (1)']
    fail: [kill-count]
  counts-shots:
    of: horda
    description: The count rises with every shot, hit or miss.
    changes:
      Duszek2.blocks:
        - ["\n  set [zabite v] to ((zabite) + (1))", '']
      Duszek4.blocks:
        - ['start sound (pif v)', "start sound (pif v)\nchange [zabite v] by (1)"]
    fail: [kill-count]
  no-winning-sound:
    of: graveyard
    description: Winning plays no sound.
    changes:
      Hero.blocks:
        - ["\nstart sound (fanfare v)", '']
    fail: [sound-win]
  winning-sound-cut-off:
    of: balas
    description: The winning sound is started just before stop all, which cuts it.
    changes:
      Letrero.blocks:
        - ['play sound (ganar v) until done', 'start sound (ganar v)']
    fail: [sound-win]
  winning-sound-silenced:
    of: nachtwache
    description: The winning sound is started just before stop all sounds.
    changes:
      Stage.blocks:
        - [
            "stop all sounds\n    switch backdrop to (gewonnen v)\n    start sound (Tusch v)",
            "switch backdrop to (gewonnen v)\nstart sound (Tusch v)\nstop all sounds",
          ]
    fail: [sound-win]
  losing-sound-cut-off:
    of: balas
    description: Stop all cuts both the losing sound and that of the last bite. Earlier bites are heard.
    changes:
      Letrero.blocks:
        - ['play sound (perder v) until done', 'start sound (perder v)']
    fail: [sound-lose]
  kill-is-silent:
    of: nachtwache
    description: A kill adds no sound to the shot's own.
    changes:
      Untoter.blocks:
        - ["\n    play sound (Stöhnen v) until done", '']
    fail: [sound-kill]
  kill-sound-never-asked-for:
    of: horda
    description: The kill sound waits for a message that nobody sends.
    changes:
      Duszek2.blocks:
        - ["\n  broadcast (trafiony v)", '']
    fail: [sound-kill]
  no-variables:
    of: graveyard
    description: There are no variables. The game is won after a plain wait of 20 seconds.
    changes:
      project.yaml:
        - ["variables: { kills: 0, time: 20 }\nmonitors: [kills, time]\n", '']
      Stage.blocks:
        - [
            "set [kills v] to (0)\nset [time v] to (20)\nrepeat (20)\n  wait (1) seconds\n  change [time v] by (-1)\nend",
            'wait (20) seconds',
          ]
      Zombie.blocks:
        - ["\nchange [kills v] by (1)", '']
    fail: [countdown, kill-count, competency-053]
    either:
      survive-message: They come after 20 seconds, but there is no time to reach 0.
      sound-win: They come after 20 seconds, but there is no time to reach 0.
  no-if-block:
    of: graveyard
    description: The game works without a single if block. It only waits and repeats until things happen.
    changes:
      Zombie.blocks:
        - [
            "forever\n  point towards (Hero v)\n  move (1) steps\n  if <touching (Hero v)?> then\n    broadcast (bitten v)\n  end\nend",
            "repeat until <touching (Hero v)?>\npoint towards (Hero v)\nmove (1) steps\nend\nbroadcast (bitten v)",
          ]
    fail: [competency-057]
  no-loop-block:
    of: graveyard
    description: The game works without a loop block. Scripts start themselves again with messages.
    changes:
      Stage.blocks:
        - [
            "forever\n  play sound (theme v) until done\nend",
            "broadcast (music v)\n\nwhen I receive [music v]\nplay sound (theme v) until done\nbroadcast (music v)",
          ]
        - [
            "repeat (20)\n  wait (1) seconds\n  change [time v] by (-1)\nend\nbroadcast (survived v)",
            "broadcast (second v)\n\nwhen I receive [second v]\nwait (1) seconds\nchange [time v] by (-1)\nif <(time) = (0)> then\nbroadcast (survived v)\nelse\nbroadcast (second v)\nend",
          ]
        - [
            'when I receive [stop game v]',
            "when flag clicked\nbroadcast (spawn v)\n\nwhen I receive [spawn v]\nwait (1.5) seconds\ncreate clone of (Zombie v)\nbroadcast (spawn v)\n\nwhen I receive [stop game v]",
          ]
      Aim.blocks:
        - [
            "forever\n  go to (mouse-pointer v)\nend",
            "broadcast (tick v)\n\nwhen I receive [tick v]\ngo to (mouse-pointer v)\nwait (0.01) seconds\nbroadcast (tick v)\n\nwhen I receive [stop game v]\nstop [other scripts in sprite v]",
          ]
      Hero.blocks:
        - ["forever\n  switch costume", "broadcast (reload v)\n\nwhen I receive [reload v]\nswitch costume"]
        - ["wait until <not <mouse down?>>\nend", "wait until <not <mouse down?>>\nbroadcast (reload v)"]
      Zombie.blocks:
        - ["\nforever\n  wait (1.5) seconds\n  create clone of (myself v)\nend", '']
        - [
            "repeat until <(distance to (Hero v)) > (150)>\n  go to (random position v)\nend\nshow\nforever\n  point towards (Hero v)\n  move (1) steps\n  if <touching (Hero v)?> then\n    broadcast (bitten v)\n  end\nend",
            "if <(distance to (Hero v)) < (150)> then\ndelete this clone\nend\nshow\n\nwhen I receive [tick v]\npoint towards (Hero v)\nmove (1) steps\nif <touching (Hero v)?> then\nbroadcast (bitten v)\nend",
          ]
    fail: [competency-058]
  no-script-starts:
    of: horda
    description: All the blocks are there, but every script waits for a message that nobody sends, so none ever runs.
    changes:
      Stage.blocks:
        - ['when flag clicked', 'when I receive [start v]']
      Duszek1.blocks:
        - ['when flag clicked', 'when I receive [start v]']
      Duszek2.blocks:
        - ['when flag clicked', 'when I receive [start v]']
      Duszek3.blocks:
        - ['when flag clicked', 'when I receive [start v]']
      Duszek4.blocks:
        - ['when flag clicked', 'when I receive [start v]']
        - ['when this sprite clicked', 'when I receive [klik v]']
    fail:
      [
        music,
        wasd,
        player-faces,
        crosshair,
        shoot-costume,
        shoot-sound,
        click-kills,
        zombies-chase,
        zombie-clones,
        zombie-faces,
        random-spawn,
        safe-spawn,
        sound-hit,
        game-over,
        game-ends,
        countdown,
        survive-message,
        kill-count,
        sound-win,
        sound-lose,
        sound-kill,
        competency-053,
        competency-057,
        competency-058,
        competency-061,
        competency-063,
      ]
