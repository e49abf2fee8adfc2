# yaml-language-server: $schema=../../docs/rubric.schema.json
version: 1
title: Garbage Boy
note: The task gives no points, so one point an item is Blockstage's own weighting. A teacher can change it.

roles:
  garbage: { is: pickup }
  rat: { is: danger, moving: true, homing: false }
  home: { is: goal, after: garbage }
  health: { is: health, drains: true }

items:
  - id: terminal-look
    title: 'The screen looks like a command line: mostly dark, with light lettering'
    points: 1
    taste: true
    check: dark-screen
    hint:
      - Use a dark backdrop and light text.
      - Fill the backdrop with black, and write on it in green or white.

  - id: start-screen
    title: The game opens on instructions and a start button, and play waits for it
    points: 1
    check:
      - waits-to-start: { still: rat, instructions: true }
      - start-button
    hint:
      - Begin the game only when the start button says so.
      - Let the button send a message, and start the other scripts with that.

  - id: health-shown
    title: The game screen shows Garbage Boy's health
    points: 1
    check:
      any-of:
        - is-shown: { variable: health }
        - meter-runs-down: { variable: health, ignoring: garbage }
    needs: [sadness]
    hint:
      - Show a variable or a meter during play.
      - A meter must change when the health does.

  - id: sadness
    title: Ignoring litter wears health down, and in the end ends the game
    points: 1
    check:
      wears-out: { variable: health, ignoring: garbage }
    hint:
      - Take a little health away as time passes, and check when it is gone.
      - Health can jump past 0, so "= 0" may never be true.

  - id: wasd
    title: W, A, S and D move Garbage Boy freely
    points: 1
    check:
      moves-with-keys: { keys: { w: up, a: left, s: down, d: right } }
    hint:
      - Try each of the four keys yourself.
      - x is left and right, and y is down and up. Left and down are the minus sides.

  - id: three-rats
    title: At least three rats, at different x, move up and down or roam
    points: 1
    check:
      how-many: { of: rat, that: moving, along: y, at-least: 3, apart: true }
    hint:
      - Give each rat a place of its own. Big Ben does not count.
      - A "move" block must be inside a loop to keep a rat going.

  - id: rat-kills
    title: Touching a rat ends the game
    points: 1
    check:
      on-contact: { with: rat, to-the-end: true, expect: stops }
    hint:
      - Look at what happens inside "if touching".
      - Try it with every rat. Copies do not get the blocks that you add later.

  - id: pick-up
    title: Touching garbage removes it from the stage
    points: 1
    check:
      on-contact: { with: garbage, expect: vanishes }
    hint:
      - Hide or delete a piece when it is touched.
      - Try it with every kind of garbage.

  - id: home-needs-garbage
    title: Reaching home does nothing until garbage is picked up
    points: 1
    check:
      goal-waits: { goal: home }
    needs: [pick-up]
    hint:
      - 'Home must check two things: the touch, and the garbage.'
      - What does your test say when the count is still 0?

  - id: reach-home
    title: Reaching home with the garbage ends the round
    points: 1
    check:
      goal-ends-round: { collect: garbage, goal: home }
    needs: [pick-up]
    hint:
      - Look at what happens when Garbage Boy touches home.
      - Watch the count as you pick things up. Does it ever reach the number in your test?

  - id: next-level
    title: A new level then starts, and the level number is shown
    points: 1
    check:
      next-level: { collect: garbage, goal: home }
    needs: [reach-home]
    hint:
      - Count the level in a variable, show it, and put out new garbage.
      - Is the message that you send the very one that the next level waits for?

  - id: rats-speed-up
    title: Rats are faster on each level
    points: 1
    check:
      faster-each-level: { of: rat, collect: garbage, goal: home }
    needs: [next-level, reach-home]
    hint:
      - Work out the rats' speed from the level.
      - Work out your sum for level 1, 2 and 3. Does it grow?

  - id: inventory
    title: Picked-up garbage appears in an inventory on the screen
    points: 1
    check:
      shows-inventory: { of: garbage }
    needs: [pick-up]
    hint:
      - Show a list, a number or a picture for what has been picked up.
      - Each kind of garbage needs a count or a picture of its own.

  - id: bottle-pauses-rats
    title: Clicking the water bottle spends it and freezes the rats for a few seconds
    points: 1
    check:
      spends: { of: garbage, freezes: rat }
    needs: [inventory, pick-up]
    hint:
      - The rats must stop, and then move again. One bottle works only once.
      - Does every rat look at the variable that freezes it?

  - id: chocolate-speeds-up
    title: Clicking the chocolate bar spends it and makes Garbage Boy faster
    points: 1
    check:
      spends: { of: garbage }
    needs: [inventory, pick-up]
    hint:
      - Keep Garbage Boy's speed in a variable. One bar works only once.
      - If you put the speed back afterwards, wait in between.

  - id: inventory-carries-over
    title: Unspent garbage is still there on the next level
    points: 1
    check:
      keeps-inventory: { collect: garbage, goal: home }
    needs: [next-level, reach-home, inventory]
    hint:
      - Empty the inventory for a new game, not for a new level.
      - Which script runs at the start of every level, and which only once?

  - id: rats-random-spawn
    title: Rats start in random places, each in its own
    points: 1
    check:
      starts-at-random: { of: rat, apart: true }
    hint:
      - A new random place is needed for every rat.
      - Is "pick random" run once for each rat?

  - id: rats-random-move
    title: Rats roam in random directions, on some level
    points: 1
    check:
      roams: { of: rat, collect: garbage, goal: home }
    needs: [next-level]
    hint:
      - Point each rat in a random direction now and then.
      - A direction can be any number from -180 to 180.

  - id: big-ben
    title: Big Ben, a rat that homes in on Garbage Boy, turns up from time to time
    points: 1
    check:
      hunter-comes: { collect: garbage, goal: home }
    needs: [next-level]
    hint:
      - He must keep turning towards Garbage Boy.
      - Let him wait hidden, show, chase for a while, and hide again.

  - id: obstacles
    title: There are obstacles that neither Garbage Boy nor rats can cross
    points: 1
    check:
      blocked-by-obstacles: { of: rat, collect: garbage, goal: home }
    needs: [three-rats]
    hint:
      - After a move, step back if touching an obstacle. The rats need this too.
      - A hidden sprite touches nothing, and a colour must match exactly.

  - id: sound
    title: There are music and sound effects
    kind: required
    check:
      - plays-music
      - any-of:
          - on-contact: { with: garbage, any: true, expect: sound }
          - on-contact: { with: rat, any: true, to-the-end: true, expect: sound }
          - on-arriving: { collect: garbage, goal: home, expect: sound }
    hint:
      - Loop a tune, and start a sound when something happens.
      - '"start sound" in a loop starts the tune again 30 times a second.'
