# Model-labelled from the assignment page. Every scored or required item that an entry does not name is meant to pass.
# `fail` is what a fair teacher fails, one fault costing points once; `either` is unreachable or debatable.
games:
  trash-run:
    description: Cloned rats and litter, polled keys, walls as one sprite, a health bar, icons with counters. Home wants all the litter; rats keep to tracks on level 1.
  muelljunge:
    description: German. Duplicated rats, key hats, walls as a backdrop colour, hearts as costumes, an inventory of clones, the level as speech, the built-in timer. Home wants one piece.
  chico-basura:
    description: Spanish, default sprite names, no broadcasts. The position is kept in variables, walls are clones, Big Ben is a clone of the rat, litter keeps falling and rots, the inventory is a list drawn by clones, health is a row of hashes, and the sound is notes and drums.
  gamin-poubelle:
    description: French. Screens are a sprite on top, litter and walls are duplicated sprites, the rats are a sprite and its two clones, keys go through a My Block, health is a shrinking sprite, the level is a costume, and the inventory is counters beside buttons.
mistakes:
  pastel-screens:
    of: trash-run
    description: Every screen is pink with dark lettering.
    changes:
      project.yaml: [['art/trash-', 'art/pastel-']]
    fail: [terminal-look]
  sky-blue-screens:
    of: chico-basura
    description: Every screen is sky blue with dark lettering.
    changes:
      project.yaml: [['art/chico-', 'art/sunny-']]
    fail: [terminal-look]
  no-instructions:
    of: trash-run
    description: The start screen has a title and a button, but no instructions.
    changes:
      project.yaml: [[trash-title.svg, trash-bare.svg]]
    fail: [start-screen]
  starts-at-once:
    of: chico-basura
    description: Play begins with the green flag, with no start screen.
    changes:
      Stage.blocks: [['set [modo v] to [inicio]', 'set [modo v] to [juego]']]
      Objeto7.blocks: [["when flag clicked\nshow", "when flag clicked\nhide"]]
    fail: [start-screen]
  starts-by-itself:
    of: muelljunge
    description: The instructions go after two seconds, whether the button is pressed or not.
    changes:
      Spielen.blocks: [['wait until <<mouse down?> and <touching (mouse-pointer v)?>>', 'wait (2) seconds']]
    fail: [start-screen]
  health-hidden:
    of: trash-run
    description: The health bar is never shown.
    changes:
      Stage.blocks: [["show variable [health v]\n", '']]
    fail: [health-shown]
  hearts-never-change:
    of: muelljunge
    description: Five full hearts are shown however low the health is.
    changes:
      Herzen.blocks: [["    next costume\n", '']]
    fail: [health-shown]
  gauge-hidden:
    of: gamin-poubelle
    description: The gauge was saved hidden, and nothing shows it.
    changes:
      project.yaml: [['Jauge: { x', 'Jauge: { visible: false, x']]
    fail: [health-shown]
  never-sad:
    of: trash-run
    description: The test for litter on the ground is the wrong way round, so health never falls.
    changes:
      Stage.blocks: [['<(litter left) > (0)>', '<(litter left) < (0)>']]
    fail: [sadness]
  sadness-never-ends-it:
    of: chico-basura
    description: Health runs out, and the game goes on.
    changes:
      Stage.blocks: [["  if <(ánimo) < (1)> then\n    set [modo v] to [fin]\n  end\n", '']]
    fail: [sadness]
  health-skips-zero:
    of: trash-run
    description: The game ends at exactly 0, which 100 falling in threes steps over.
    changes:
      Stage.blocks: [['<(health) < (1)>', '<(health) = (0)>']]
    fail: [sadness]
  arrow-keys:
    of: trash-run
    description: The arrow keys steer, and W, A, S and D do nothing.
    changes:
      Garbage Boy.blocks:
        [
          ['(w v)', '(up arrow v)'],
          ['(a v)', '(left arrow v)'],
          ['(s v)', '(down arrow v)'],
          ['(d v)', '(right arrow v)'],
        ]
    fail: [wasd]
  left-and-right-swapped:
    of: gamin-poubelle
    description: A goes right and D goes left.
    changes:
      Gamin.blocks: [['[d] aller vers (90)', '[d] aller vers (-90)'], ['[a] aller vers (-90)', '[a] aller vers (90)']]
    fail: [wasd]
  down-is-on-x:
    of: muelljunge
    description: S does nothing; X moves down.
    changes:
      Junge.blocks: [['when [s v] key pressed', 'when [x v] key pressed']]
    fail: [wasd]
  two-rats:
    of: gamin-poubelle
    description: There are two rats besides Big Ben.
    changes:
      Rat.blocks: [["create clone of (myself v)\ncreate clone of (myself v)", 'create clone of (myself v)']]
    fail: [three-rats]
  two-rats-and-a-cloned-ben:
    of: chico-basura
    description: There are two rats; the third clone is Big Ben.
    changes:
      Objeto5.blocks: [['repeat (4)', 'repeat (2)']]
    fail: [three-rats]
  only-ben-kills:
    of: trash-run
    description: Ordinary rats are harmless.
    changes:
      Garbage Boy.blocks: [['<<touching (Rat v)?> or <touching (Big Ben v)?>>', '<touching (Big Ben v)?>']]
    fail: [rat-kills]
  one-harmless-rat:
    of: muelljunge
    description: The third rat was copied before the test for touching was added.
    changes:
      Ratte3.blocks:
        [["  if <touching (Junge v)?> then\n    set [läuft v] to (0)\n    broadcast (verloren v)\n  end\n", '']]
    fail: [rat-kills]
  rat-only-squeaks:
    of: chico-basura
    description: Touching a rat makes Garbage Boy say ouch, and play goes on.
    changes:
      Objeto1.blocks: [['    set [modo v] to [fin]', "    say [¡Ay!]\n  else\n    say []"]]
    fail: [rat-kills]
  litter-stays:
    of: muelljunge
    description: Litter goes into the inventory but also stays on the ground.
    changes:
      Flasche.blocks: [["  hide\n  create clone", '  create clone']]
      Riegel.blocks: [["  hide\n  create clone", '  create clone']]
    fail: [pick-up]
  chocolate-stays:
    of: gamin-poubelle
    description: Bottles vanish when picked up, but chocolate stays on the ground.
    changes:
      Choco.blocks: [["hide\n", '']]
      Choco2.blocks: [["hide\n", '']]
    fail: [pick-up]
  home-always-open:
    of: trash-run
    description: Home ends the round with nothing picked up.
    changes:
      Home.blocks: [['<<touching (Garbage Boy v)?> and <(litter left) = (0)>>', '<touching (Garbage Boy v)?>']]
    fail: [home-needs-garbage]
  nothing-is-enough:
    of: chico-basura
    description: The test is "not below 0", which empty hands pass.
    changes:
      Objeto1.blocks: [['<(llevo) > (0)>', '<not <(llevo) < (0)>>']]
    fail: [home-needs-garbage]
  home-wants-five-of-four:
    of: gamin-poubelle
    description: Home wants more than four pieces, and there are only four.
    changes:
      Maison.blocks: [['<(ramassés) = (4)>', '<(ramassés) > (4)>']]
    fail: [reach-home]
    either:
      home-needs-garbage: Home never does anything.
      next-level: Cannot be reached.
      rats-speed-up: Cannot be reached.
      inventory-carries-over: Cannot be reached.
  pick-ups-not-counted:
    of: chico-basura
    description: The count that home looks at never rises.
    changes:
      Objeto4.blocks: [["    change [llevo v] by (1)\n", '']]
    fail: [reach-home]
    either:
      home-needs-garbage: Home never does anything.
      next-level: Cannot be reached.
      rats-speed-up: Cannot be reached.
      inventory-carries-over: Cannot be reached.
  level-hidden:
    of: trash-run
    description: The level number is never shown.
    changes:
      Stage.blocks: [["show variable [level v]\n", '']]
    fail: [next-level]
  sign-stuck-on-one:
    of: gamin-poubelle
    description: The sign reads level 1 on every level.
    changes:
      Panneau.blocks: [['switch costume to (étape)', 'switch costume to (niveau-1 v)']]
    fail: [next-level]
  only-one-round:
    of: muelljunge
    description: The round ends, but the message for the next one is misspelt.
    changes:
      Tonne.blocks: [['broadcast (Runde v)', 'broadcast (Runde 2 v)']]
    fail: [next-level]
    either: { rats-speed-up: Cannot be reached., inventory-carries-over: Cannot be reached. }
  same-speed:
    of: chico-basura
    description: Rats are as fast on every level.
    changes:
      Objeto5.blocks: [['((1) + ((nivel) * (0.7)))', '(2)']]
    fail: [rats-speed-up]
  rats-slow-down:
    of: gamin-poubelle
    description: The division is upside down, so rats get slower.
    changes:
      Rat.blocks: [['((étape) / (2))', '((2) / (étape))']]
    fail: [rats-speed-up]
  counters-hidden:
    of: gamin-poubelle
    description: The buttons work, but nothing shows what has been picked up.
    changes:
      Stage.blocks: [["show variable [eau v]\nshow variable [choco v]\n", '']]
    fail: [inventory]
    either: { inventory-carries-over: 'It is kept, but cannot be seen.' }
  inventory-clones-hidden:
    of: muelljunge
    description: The inventory's clones are never shown.
    changes:
      Flasche.blocks: [["change [Platz v] by (1)\nshow", 'change [Platz v] by (1)']]
      Riegel.blocks: [["change [Platz v] by (1)\nshow", 'change [Platz v] by (1)']]
    fail: [inventory]
    either:
      bottle-pauses-rats: There is nothing to click.
      chocolate-speeds-up: There is nothing to click.
      inventory-carries-over: It cannot be seen.
  bottle-not-spent:
    of: trash-run
    description: One bottle can be used again and again.
    changes:
      Bottle Slot.blocks: [["change [bottles v] by (-1)\n", '']]
    fail: [bottle-pauses-rats]
  frozen-for-ever:
    of: gamin-poubelle
    description: The rats never thaw.
    changes:
      Boire.blocks: [["  wait (5) seconds\n  set [gel v] to [non]\n", '']]
    fail: [bottle-pauses-rats]
  one-rat-keeps-going:
    of: muelljunge
    description: The second rat does not freeze.
    changes:
      Ratte2.blocks: [['<(timer) > (Starre bis)>', '<(timer) > (0)>']]
    fail: [bottle-pauses-rats]
  freeze-of-four-frames:
    of: chico-basura
    description: The freeze is set in seconds but counted in frames.
    changes:
      Objeto6.blocks: [['set [hielo v] to (120)', 'set [hielo v] to (4)']]
    fail: [bottle-pauses-rats]
  chocolate-not-spent:
    of: chico-basura
    description: Chocolate works but stays in the inventory.
    changes:
      Objeto6.blocks: [["set [turbo v] to (180)\n  delete (hueco) of [mochila v]", 'set [turbo v] to (180)']]
    fail: [chocolate-speeds-up]
  boost-undone-at-once:
    of: trash-run
    description: The speed is raised and put back with no wait between.
    changes:
      Bar Slot.blocks: [["wait (5) seconds\n", '']]
    fail: [chocolate-speeds-up]
  chocolate-slows:
    of: gamin-poubelle
    description: Chocolate sets the speed to 2 in place of adding 2.
    changes:
      Manger.blocks: [['change [allure v] by (2)', 'set [allure v] to (2)']]
    fail: [chocolate-speeds-up]
  counters-reset:
    of: trash-run
    description: Each level empties the inventory.
    changes:
      Litter.blocks:
        [['set [litter left v] to (4)', "set [litter left v] to (4)\nset [bottles v] to (0)\nset [bars v] to (0)"]]
    fail: [inventory-carries-over]
  list-emptied:
    of: chico-basura
    description: Going back to the start empties the list.
    changes:
      Objeto1.blocks: [['set [llevo v] to (0)', "set [llevo v] to (0)\ndelete all of [mochila v]"]]
    fail: [inventory-carries-over]
  fixed-starts:
    of: muelljunge
    description: Each rat always starts at the same place.
    changes:
      Ratte.blocks: [['x: (pick random (-50) to (20)) y: (pick random (-115) to (115))', 'x: (-20) y: (-60)']]
      Ratte2.blocks: [['x: (pick random (50) to (120)) y: (pick random (0) to (115))', 'x: (80) y: (60)']]
      Ratte3.blocks: [['x: (pick random (140) to (205)) y: (pick random (0) to (115))', 'x: (180) y: (30)']]
    fail: [rats-random-spawn]
  all-from-one-spot:
    of: chico-basura
    description: The sprite picks one random place, and all four rats start there.
    changes:
      Objeto5.blocks:
        - ["show\naparecer", "show\nif <(jefe) = (1)> then\naparecer\nend"]
        - ['  repeat (4)', "  go to x: (pick random (-40) to (60)) y: (pick random (-20) to (120))\n  repeat (4)"]
    fail: [rats-random-spawn]
  tracks-on-every-level:
    of: trash-run
    description: Rats only ever go up and down.
    changes:
      Rat.blocks: [['<(level) = (1)>', '<(level) > (0)>']]
    fail: [rats-random-move]
  random-on-one-axis:
    of: gamin-poubelle
    description: Rats turn at random, but only ever up or down.
    changes:
      Rat.blocks: [['((90) * (pick random (0) to (3)))', '((180) * (pick random (0) to (1)))']]
    fail: [rats-random-move]
  fixed-diagonal:
    of: muelljunge
    description: Every rat goes back and forth along the same diagonal.
    changes:
      Ratte.blocks:
        - ['      point in direction (pick random (-180) to (180))', '      turn right (180) degrees']
        - ['point in direction (pick random (-180) to (180))', 'point in direction (30)']
      Ratte2.blocks:
        - ['      point in direction (pick random (-180) to (180))', '      turn right (180) degrees']
        - ['point in direction (pick random (-180) to (180))', 'point in direction (30)']
      Ratte3.blocks:
        - ['      point in direction (pick random (-180) to (180))', '      turn right (180) degrees']
        - ['point in direction (pick random (-180) to (180))', 'point in direction (30)']
    fail: [rats-random-move]
  ben-never-shows:
    of: trash-run
    description: Big Ben gives chase, but hidden.
    changes:
      Big Ben.blocks: [["  show\n", '']]
    fail: [big-ben]
  ben-chases-the-mouse:
    of: gamin-poubelle
    description: Big Ben heads for the mouse pointer.
    changes:
      Gros Ben.blocks: [['point towards (Gamin v)', 'point towards (mouse-pointer v)']]
    fail: [big-ben]
  ben-wanders:
    of: chico-basura
    description: Big Ben turns up but roams like any rat.
    changes:
      Objeto5.blocks: [['if <(jefe) = (1)> then', 'if <(jefe) = (2)> then']]
    fail: [big-ben]
  rats-cross-walls:
    of: trash-run
    description: The fences stop Garbage Boy, but not the rats.
    changes:
      Rat.blocks:
        - [
            '<<touching (Fences v)?> or <<([abs v] of (y position)) > (135)> or <([abs v] of (x position)) > (225)>>>',
            '<<([abs v] of (y position)) > (135)> or <([abs v] of (x position)) > (225)>>',
          ]
    fail: [obstacles]
  boy-crosses-walls:
    of: muelljunge
    description: Garbage Boy tests for the wrong colour, and walks through walls.
    changes:
      Junge.blocks: [['#3060ff', '#9030c0']]
    fail: [obstacles]
  no-walls:
    of: gamin-poubelle
    description: The walls are hidden, so nothing is in anyone's way.
    changes:
      project.yaml: [['Mur: { x', 'Mur: { visible: false, x'], ['Mur2: { x', 'Mur2: { visible: false, x']]
    fail: [obstacles]
  no-music:
    of: trash-run
    description: There are effects, but no music.
    changes:
      Stage.blocks: [["forever\n  play sound (tune v) until done\nend\n", '']]
    fail: [sound]
  no-effects:
    of: muelljunge
    description: There is music, but no effects.
    changes:
      Flasche.blocks: [["  start sound (blip v)\n", '']]
      Riegel.blocks: [["  start sound (blip v)\n", '']]
      Junge.blocks: [["start sound (crash v)\n", '']]
    fail: [sound]
  music-at-volume-zero:
    of: gamin-poubelle
    description: The music was muted while testing and left so.
    changes:
      Stage.blocks: [['set [moral v] to (100)', "set volume to (0) %\nset [moral v] to (100)"]]
    fail: [sound]
