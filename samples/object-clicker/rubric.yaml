# yaml-language-server: $schema=../../docs/rubric.schema.json
version: 1
title: Object Clicker
note: The task gives no points, so one point an item is Blockstage's own weighting. A teacher can change it.

roles:
  object: { is: spawned }
  score: { is: counter, of: object, on: click }
  time: { is: clock }

items:
  - id: start-screen
    title: The game opens on a start screen, and nothing spawns until it is started
    points: 1
    check:
      waits-to-start: { still: object }
    hint:
      - Begin making objects only when the start button says so.
      - Look for a loop under the green flag that makes objects.

  - id: duration-input
    title: A typed number sets the round's length in seconds
    points: 1
    check:
      sets-duration: { of: object }
    hint:
      - Set the clock from what the player typed.
      - Does anything set the clock to a fixed number afterwards?

  - id: minimum-duration
    title: '0 or a negative number gives a 1-second round, or is refused'
    points: 1
    check:
      refuses-no-time: { of: object }
    needs: [duration-input]
    hint:
      - Test the number before the round begins.
      - Try your test with 0, and with -5.

  - id: start-button
    title: A start button hides the start screen and begins the round
    points: 1
    check: start-button
    hint:
      - Everything on the start screen must hide, the button too.
      - Let the button send a message that the others hide on.

  - id: random-spawn
    title: Objects appear at set intervals in random places
    points: 1
    check:
      - appears-at-random: { of: object }
      - appears-steadily: { of: object }
    hint:
      - A new random place is needed for every object.
      - Is "pick random" inside the loop, or only before it?

  - id: three-kinds
    title: There are three kinds of object
    points: 1
    check:
      kinds-appear: { of: object, at-least: 3 }
    hint:
      - You need a cube, a sphere and a capsule.
      - Can your random number pick each of the three?

  - id: points-by-kind
    title: 'A click scores once: cube 1, sphere 2, capsule 3'
    points: 1
    check:
      worth-by-shape: { of: object, variable: score, worth: { cornered: 1, round: 2, long: 3 } }
    needs: [three-kinds]
    hint:
      - Look at what each kind adds, and at what stops a second click from scoring.
      - A click lasts several frames, and a loop sees it in each of them.

  - id: score-shown
    title: The score is shown and follows each click
    points: 1
    check:
      click-shows: { of: object, variable: score }
    needs: [points-by-kind]
    hint:
      - Show the score's variable during the round.
      - Words that were said once do not change when the score does.

  - id: countdown
    title: The time left is shown and counts down in real time
    points: 1
    check:
      - counts-down: { variable: time }
      - is-shown: { variable: time }
    hint:
      - Look at the wait in the loop that counts down.
      - Each turn of the loop should take one second and take off one.

  - id: end-stops-play
    title: At 0 an end screen appears, and play stops
    points: 1
    check:
      round-ends: { of: object, variable: score }
    needs: [countdown]
    hint:
      - What stops the spawning, and what happens to the objects that are left?
      - '"stop this script" leaves all the other scripts running.'

  - id: final-score
    title: The end screen shows the round's score
    points: 1
    check:
      shows-final-score: { of: object, variable: score }
    needs: [end-stops-play, points-by-kind]
    hint:
      - Keep the score in view, or say it, when the round ends.
      - Is the score set back to 0, or hidden, before anyone can read it?

  - id: play-again
    title: A Play Again button resets the score and reopens the start screen
    points: 1
    check:
      plays-again: { of: object, variable: score }
    needs: [end-stops-play]
    hint:
      - It should do what the green flag does.
      - Play twice. What is different the second time?

  - id: spawn-speed
    title: A slider picks among five spawn rates, from Super Slow to Super Fast
    points: 1
    check:
      sets-pace: { of: object, paces: 5 }
    hint:
      - Each step of the slider needs a shorter wait than the one before.
      - Write down the wait for each of the five steps.

  - id: rotation-checkbox
    title: Objects spawn at varied rotations when, and only when, a checkbox is ticked
    points: 1
    check:
      sets-rotation: { of: object }
    hint:
      - Try it both ticked and not ticked.
      - A sprite whose rotation style is "don't rotate" never shows a turn.

  - id: colour-dropdown
    title: A dropdown of several colours sets the colour of new objects
    points: 1
    check:
      sets-colour: { of: object }
    hint:
      - Each new object must look at the chosen colour.
      - Does "clear graphic effects" run after the colour is set?

  - id: jump-key
    title: The 1 key sets a character jumping
    points: 1
    check:
      key-starts-jump: { key: '1' }
    hint:
      - The character should keep jumping after the key is let go.
      - Up and down with no wait between them is never seen.

  - id: stop-key
    title: The 0 key stops the jump
    points: 1
    check:
      key-stops-jump: { key: '0', after: '1' }
    needs: [jump-key]
    hint:
      - What does the jumping loop check to know when to stop?
      - '"stop this script" only stops the script that it is in.'
