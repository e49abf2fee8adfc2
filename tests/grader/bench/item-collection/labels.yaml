# Model-labelled from the assignment page. Each game meets every scored and required item. Each mistake is one of
# the games with a few edits: it fails the items under `fail` and passes the rest. Items under `either` are not judged.
games:
  gem-hunt:
    description: Duplicated sprites, arrow key hats, speech, a variable that waits out the seconds, and stop all. A danger may start on the player.
    bonus: []
  tiefsee:
    description: German names, clones and polled WASD. A title wants a click, backdrops carry the messages, the built-in timer keeps the time, and a variable ends play without stop all.
    bonus: [extra-time, walls, directional-costumes]
  fusee:
    description: French names and turn-and-go steering. A banner sprite wants the space key and shows the messages. One sprite makes both kinds of danger, the star sprite is itself an item, and there are three lives.
    bonus: [screen-wrap, health, explosion, points-label, item-values]
  ratinho:
    description: Portuguese names. It asks for a name first, the player follows the mouse, poison is sensed by its colour, the messages are a shown variable, and a second level adds snakes.
    bonus: [levels]
mistakes:
  no-way-down:
    of: gem-hunt
    description: There is no script for the down arrow.
    changes:
      Beetle.blocks:
        - ["\nwhen [down arrow v] key pressed\npoint in direction (180)\nmove (15) steps\n\n", '']
    fail: [player-moves]
  left-goes-right:
    of: gem-hunt
    description: The left arrow script was copied and still points right.
    changes:
      Beetle.blocks:
        - ['point in direction (-90)', 'point in direction (90)']
    fail: [player-moves]
  up-and-down-swapped:
    of: tiefsee
    description: The key w goes down and s goes up.
    changes:
      Fisch.blocks:
        - ['key (s v) pressed?> and <(y position) >', 'key (w v) pressed?> and <(y position) >']
        - ['key (w v) pressed?> and <(y position) <', 'key (s v) pressed?> and <(y position) <']
    fail: [player-moves]
  count-not-shown:
    of: gem-hunt
    description: The count has no monitor. The time has one.
    changes:
      project.yaml:
        - ['monitors: [gems, time]', 'monitors: [time]']
    fail: [count-label]
  count-hidden-in-play:
    of: tiefsee
    description: The count is hidden when play starts.
    changes:
      Stage.blocks:
        - ['show variable [Perlen v]', 'hide variable [Perlen v]']
    fail: [count-label]
  items-in-fixed-places:
    of: gem-hunt
    description: The items stay where they were dragged.
    changes:
      Gem.blocks:
        - ["\ngo to x: (pick random (-220) to (220)) y: (pick random (-90) to (160))", '']
    fail: [random-placement]
  still-dangers-in-a-row:
    of: tiefsee
    description: The still dangers stand in the same row every time.
    changes:
      Seeigel.blocks:
        - [
            "repeat (5)\n  go to x: (pick random (-130) to (220)) y: (pick random (-160) to (160))",
            "go to x: (-170) y: (-110)\nrepeat (5)\nchange x by (70)",
          ]
    fail: [random-placement]
  item-stays-in-view:
    of: gem-hunt
    description: A collected item counts once but never hides.
    changes:
      Gem.blocks:
        - ["\nhide", '']
    fail: [collect-item]
  one-copy-stays-in-view:
    of: gem-hunt
    description: One of the five duplicated items lacks its hide block.
    changes:
      project.yaml:
        - [
            '  Gem4: { x: 130, y: -40, scripts: Gem.blocks',
            "  Gem4: { x: 130, y: -40, scripts: \"when flag clicked\\ngo to x: (pick random (-220) to (220)) y: (pick random (-90) to (160))\\nshow\\nwait until <touching (Beetle v)?>\\nstart sound (coin v)\\nchange [gems v] by (1)\"",
          ]
    fail: [collect-item]
  item-counts-while-touched:
    of: ratinho
    description: An item counts on every frame of the touch, and goes only when the player has left it.
    changes:
      Queijo.blocks:
        - ['change [queijos v] by (1)', "repeat until <not <touching (Rato v)?>>\nchange [queijos v] by (1)\nend"]
    fail: [collect-item]
    either:
      win-message: The runaway count wins early.
      sound-collect: The win can come before the sound.
  count-set-to-one:
    of: tiefsee
    description: An item sets the count to 1 and does not change it.
    changes:
      Perle.blocks:
        - ['change [Perlen v] by (1)', 'set [Perlen v] to (1)']
    fail: [collect-item]
    either:
      win-message: The count never reaches the goal.
      sound-win: The count never reaches the goal.
  every-item-counts-two:
    of: gem-hunt
    description: Every item adds 2, and the goal is 10.
    changes:
      Gem.blocks:
        - ['by (1)', 'by (2)']
      Stage.blocks:
        - ['(gems) = (5)', '(gems) = (10)']
    fail: [collect-item]
  game-over-erased:
    of: gem-hunt
    description: After a danger, Game Over is said just before stop all, which erases it.
    changes:
      Beetle.blocks:
        - ["start sound (sad v)\nsay [Game Over] for (2) seconds", "play sound (sad v) until done\nsay [Game Over]"]
    fail: [danger-game-over]
  danger-ends-without-a-word:
    of: ratinho
    description: A danger stops the game with its sounds but no message.
    changes:
      Rato.blocks:
        - ['terminar [Fim de jogo] [triste]', "play sound (triste v) until done\nstop [all v]"]
    fail: [danger-game-over]
  lives-never-run-out:
    of: fusee
    description: A hit sets the lives to 2 each time, so no number of hits ends the game.
    changes:
      Fusée.blocks:
        - ['change [vies v] by (-1)', 'set [vies v] to (2)']
    fail: [danger-game-over]
    either:
      danger-ends-game: A danger never brings Game Over.
  never-turns:
    of: gem-hunt
    description: The player's rotation style is don't rotate.
    changes:
      project.yaml:
        - ["    y: -150\n", "    y: -150\n    rotation: don't rotate\n"]
    fail: [faces-direction]
  one-costume-every-way:
    of: tiefsee
    description: The player has four costumes and never switches while moving.
    changes:
      Fisch.blocks:
        - ["switch costume to (oben v)\n    change y", 'change y']
        - ["switch costume to (unten v)\n    change y", 'change y']
        - ["switch costume to (links v)\n    change x", 'change x']
        - ["switch costume to (rechts v)\n    change x", 'change x']
    fail: [faces-direction]
  count-not-reset:
    of: gem-hunt
    description: The count was saved as 0 and nothing sets it, so a second game starts with the old count.
    changes:
      Stage.blocks:
        - ["\nset [gems v] to (0)", '']
    fail: [count-starts-zero]
  count-starts-at-one:
    of: fusee
    description: The points start at 1.
    changes:
      Bannière.blocks:
        - ['set [points v] to (0)', 'set [points v] to (1)']
    fail: [count-starts-zero]
  four-items:
    of: gem-hunt
    description: There are four items, and the fourth wins.
    changes:
      project.yaml:
        - [
            "  Gem5: { x: 200, y: 80, scripts: Gem.blocks, costumes: [../art/gem.svg], sounds: [../art/coin.wav] }\n",
            '',
          ]
      Stage.blocks:
        - ['(gems) = (5)', '(gems) = (4)']
    fail: [five-items]
  three-item-clones:
    of: tiefsee
    description: There are three items, and the third wins.
    changes:
      Perle.blocks:
        - ['repeat (5)', 'repeat (2)']
      Stage.blocks:
        - ['(Perlen) = (6)', '(Perlen) = (3)']
    fail: [five-items]
  wins-one-early:
    of: tiefsee
    description: The fifth of six items wins.
    changes:
      Stage.blocks:
        - ['(Perlen) = (6)', '(Perlen) = (5)']
    fail: [win-message]
  goal-out-of-reach:
    of: gem-hunt
    description: Winning needs more than 5 of the 5 items.
    changes:
      Stage.blocks:
        - ['(gems) = (5)', '(gems) > (5)']
    fail: [win-message]
    either:
      sound-win: The game cannot be won.
  win-erased:
    of: gem-hunt
    description: You win is said just before stop all, which erases it.
    changes:
      Beetle.blocks:
        - [
            "start sound (fanfare v)\nsay [You win!] for (2) seconds",
            "play sound (fanfare v) until done\nsay [You win!]",
          ]
    fail: [win-message]
  win-shows-the-losing-banner:
    of: fusee
    description: Winning shows the losing costume.
    changes:
      Bannière.blocks:
        - ['switch costume to (gagne v)', 'switch costume to (perdu v)']
    fail: [win-message]
  four-still-dangers:
    of: gem-hunt
    description: There are four still dangers.
    changes:
      project.yaml:
        - ["  Rock5: { x: 190, y: -120, scripts: Rock.blocks, costumes: [../art/rock.svg] }\n", '']
    fail: [five-still-dangers]
  all-dangers-move:
    of: fusee
    description: The mines drift as well, so no danger stays put.
    changes:
      Obstacle.blocks:
        - ['[mine] (0)', '[mine] (2)']
    fail: [five-still-dangers]
    either:
      random-placement: There are no still dangers to place.
  three-moving-dangers:
    of: tiefsee
    description: There are three moving dangers.
    changes:
      Qualle.blocks:
        - ['repeat (5)', 'repeat (3)']
    fail: [five-moving-dangers]
  moving-dangers-stand-still:
    of: gem-hunt
    description: The bats lack their move block.
    changes:
      Bat.blocks:
        - ["\n  move (2) steps", '']
    fail: [five-moving-dangers]
  play-goes-on-behind-the-backdrop:
    of: tiefsee
    description: A danger shows Game Over, but the variable that ends play is not set.
    changes:
      Fisch.blocks:
        - [
            "start sound (Aua v)\n    set [läuft v] to (0)\n    switch backdrop to (Ende v)",
            "switch backdrop to (Ende v)\nplay sound (Aua v) until done",
          ]
    fail: [danger-ends-game]
  play-goes-on-after-the-bubble:
    of: gem-hunt
    description: A danger brings Game Over, and nothing is stopped.
    changes:
      Beetle.blocks:
        - [
            "broadcast (freeze v)\nplay sound (crash v) until done\nstart sound (sad v)\nsay [Game Over] for (2) seconds\nstop [all v]",
            "play sound (crash v) until done\nstart sound (sad v)\nsay [Game Over] for (2) seconds",
          ]
    fail: [danger-ends-game]
  clock-runs-double:
    of: fusee
    description: The time falls by 1 every half second.
    changes:
      Stage.blocks:
        - ['wait (1) seconds', 'wait (0.5) seconds']
    fail: [countdown]
  clock-falls-by-two:
    of: gem-hunt
    description: The time falls by 2 a second.
    changes:
      Stage.blocks:
        - ['by (-1)', 'by (-2)']
    fail: [countdown]
  clock-counts-up:
    of: ratinho
    description: The time rises from 0, and the game is lost at 25.
    changes:
      Rato.blocks:
        - ['set [segundos v] to (25)', 'set [segundos v] to (0)']
        - ['((segundos) - (1))', '((segundos) + (1))']
        - ['(segundos) < (1)', '(segundos) > (24)']
    fail: [countdown]
    either:
      timeout-loses: Time does run out, but not at 0.
  nothing-at-zero:
    of: tiefsee
    description: The time runs on below 0.
    changes:
      Stage.blocks:
        - ["\n  if <(Luft) < (1)> then\n    set [läuft v] to (0)\n    switch backdrop to (Ende v)\n  end", '']
    fail: [timeout-loses]
    either:
      sound-lose: It plays after a danger, and time never loses.
  timeout-message-erased:
    of: gem-hunt
    description: At 0, Game Over is said just before stop all, which erases it.
    changes:
      Beetle.blocks:
        - [
            "start sound (sad v)\nsay [Out of time. Game Over!] for (2) seconds",
            "play sound (sad v) until done\nsay [Out of time. Game Over!]",
          ]
    fail: [timeout-loses]
  timeout-says-you-win:
    of: ratinho
    description: Running out of time shows the winning words.
    changes:
      Rato.blocks:
        - ['terminar [Game Over]', 'terminar [Você venceu!]']
    fail: [timeout-loses]
  collecting-is-silent:
    of: tiefsee
    description: Collecting plays no sound.
    changes:
      Perle.blocks:
        - ["\n    start sound (Blubb v)", '']
    fail: [sound-collect]
  collect-sound-left-loose:
    of: ratinho
    description: The sound lies in a loose stack that never runs.
    changes:
      Queijo.blocks:
        - ["play sound (nham v) until done\ndelete this clone", "delete this clone\n\nplay sound (nham v) until done"]
    fail: [sound-collect]
  hits-are-silent:
    of: fusee
    description: Losing a life plays no sound.
    changes:
      Fusée.blocks:
        - ["\n  start sound (choc v)", '']
    fail: [sound-danger]
  danger-is-silent:
    of: gem-hunt
    description: A danger plays no sound at all. Running out of time does.
    changes:
      Beetle.blocks:
        - ["\nplay sound (crash v) until done\nstart sound (sad v)", '']
    fail: [sound-danger]
    either:
      sound-lose: Only one of the two ways to lose has a sound.
  no-losing-sound:
    of: tiefsee
    description: There is no losing sound, so running out of time is silent.
    changes:
      Stage.blocks:
        - ["\nwhen backdrop switches to [Ende v]\nstart sound (Schade v)\n\n", '']
    fail: [sound-lose]
  losing-sound-cut-off:
    of: fusee
    description: The losing sound is started just before stop all, which cuts it.
    changes:
      Bannière.blocks:
        - ['play sound (défaite v) until done', 'start sound (défaite v)']
    fail: [sound-lose]
  no-winning-sound:
    of: gem-hunt
    description: Winning adds no sound to that of the last item.
    changes:
      Beetle.blocks:
        - ["\nstart sound (fanfare v)", '']
    fail: [sound-win]
  winning-sound-cut-off:
    of: fusee
    description: The winning sound is started just before stop all, which cuts it.
    changes:
      Bannière.blocks:
        - ['play sound (victoire v) until done', 'start sound (victoire v)']
    fail: [sound-win]
