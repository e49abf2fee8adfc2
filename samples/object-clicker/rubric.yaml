version: 1
title: Object Clicker
note: The task gives no points, so one point an item is Blockstage's own weighting. A teacher can change it.

items:
  - id: start-screen
    title: The game opens on a start screen, and nothing spawns until it is started
    points: 1
    hint: Begin making objects only when the start button says so.

  - id: duration-input
    title: A typed number sets the round's length in seconds
    points: 1
    hint: Set the clock from what the player typed.

  - id: minimum-duration
    title: 0 or a negative number gives a 1-second round, or is refused
    points: 1
    hint: Test the number before the round begins.

  - id: start-button
    title: A start button hides the start screen and begins the round
    points: 1
    hint: Everything on the start screen must hide, the button too.

  - id: random-spawn
    title: Objects appear at set intervals in random places
    points: 1
    hint: A new random place is needed for every object.

  - id: three-kinds
    title: There are three kinds of object
    points: 1
    hint: You need a cube, a sphere and a capsule.

  - id: points-by-kind
    title: 'A click scores once: cube 1, sphere 2, capsule 3'
    points: 1
    hint: Look at what each kind adds, and at what stops a second click from scoring.

  - id: score-shown
    title: The score is shown and follows each click
    points: 1
    hint: Show the score's variable during the round.

  - id: countdown
    title: The time left is shown and counts down in real time
    points: 1
    hint: Look at the wait in the loop that counts down.

  - id: end-stops-play
    title: At 0 an end screen appears, and play stops
    points: 1
    hint: What stops the spawning, and what happens to the objects that are left?

  - id: final-score
    title: The end screen shows the round's score
    points: 1
    hint: Keep the score in view, or say it, when the round ends.

  - id: play-again
    title: A Play Again button resets the score and reopens the start screen
    points: 1
    hint: It should do what the green flag does.

  - id: spawn-speed
    title: A slider picks among five spawn rates, from Super Slow to Super Fast
    points: 1
    hint: Each step of the slider needs a shorter wait than the one before.

  - id: rotation-checkbox
    title: Objects spawn at varied rotations when, and only when, a checkbox is ticked
    points: 1
    hint: Try it both ticked and not ticked.

  - id: colour-dropdown
    title: A dropdown of several colours sets the colour of new objects
    points: 1
    hint: Each new object must look at the chosen colour.

  - id: jump-key
    title: The 1 key sets a character jumping
    points: 1
    hint: The character should keep jumping after the key is let go.

  - id: stop-key
    title: The 0 key stops the jump
    points: 1
    hint: What does the jumping loop check to know when to stop?
