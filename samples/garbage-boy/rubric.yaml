version: 1
title: Garbage Boy
note: The task gives no points, so one point an item is Blockstage's own weighting. A teacher can change it.

items:
  - id: terminal-look
    title: 'The screen looks like a command line: mostly dark, with light lettering'
    points: 1
    hint: Use a dark backdrop and light text.

  - id: start-screen
    title: The game opens on instructions and a start button, and play waits for it
    points: 1
    hint: Begin the game only when the start button says so.

  - id: health-shown
    title: The game screen shows Garbage Boy's health
    points: 1
    hint: Show a variable or a meter during play.

  - id: sadness
    title: Ignoring litter wears health down, and in the end ends the game
    points: 1
    hint: Take a little health away as time passes, and check when it is gone.

  - id: wasd
    title: W, A, S and D move Garbage Boy freely
    points: 1
    hint: Try each of the four keys yourself.

  - id: three-rats
    title: At least three rats, at different x, move up and down or roam
    points: 1
    hint: Give each rat a place of its own. Big Ben does not count.

  - id: rat-kills
    title: Touching a rat ends the game
    points: 1
    hint: Look at what happens inside "if touching".

  - id: pick-up
    title: Touching garbage removes it from the stage
    points: 1
    hint: Hide or delete a piece when it is touched.

  - id: home-needs-garbage
    title: Reaching home does nothing until garbage is picked up
    points: 1
    hint: 'Home must check two things: the touch, and the garbage.'

  - id: reach-home
    title: Reaching home with the garbage ends the round
    points: 1
    hint: Look at what happens when Garbage Boy touches home.

  - id: next-level
    title: A new level then starts, and the level number is shown
    points: 1
    hint: Count the level in a variable, show it, and put out new garbage.

  - id: rats-speed-up
    title: Rats are faster on each level
    points: 1
    hint: Work out the rats' speed from the level.

  - id: inventory
    title: Picked-up garbage appears in an inventory on the screen
    points: 1
    hint: Show a list, a number or a picture for what has been picked up.

  - id: bottle-pauses-rats
    title: Clicking the water bottle spends it and freezes the rats for a few seconds
    points: 1
    hint: The rats must stop, and then move again. One bottle works only once.

  - id: chocolate-speeds-up
    title: Clicking the chocolate bar spends it and makes Garbage Boy faster
    points: 1
    hint: Keep Garbage Boy's speed in a variable. One bar works only once.

  - id: inventory-carries-over
    title: Unspent garbage is still there on the next level
    points: 1
    hint: Empty the inventory for a new game, not for a new level.

  - id: rats-random-spawn
    title: Rats start in random places, each in its own
    points: 1
    hint: A new random place is needed for every rat.

  - id: rats-random-move
    title: Rats roam in random directions, on some level
    points: 1
    hint: Point each rat in a random direction now and then.

  - id: big-ben
    title: Big Ben, a rat that homes in on Garbage Boy, turns up from time to time
    points: 1
    hint: He must keep turning towards Garbage Boy.

  - id: obstacles
    title: There are obstacles that neither Garbage Boy nor rats can cross
    points: 1
    hint: After a move, step back if touching an obstacle. The rats need this too.

  - id: sound
    title: There are music and sound effects
    kind: required
    hint: Loop a tune, and start a sound when something happens.
