# yaml-language-server: $schema=../../docs/rubric.schema.json
version: 1
title: Zombie Apocalypse
note: The task gives no points, so one point an item is Blockstage's own weighting. A teacher can change it.

roles:
  player: { is: steered }
  crosshair: { is: pointer }
  zombie: { is: danger }
  time: { is: clock }
  kills: { is: counter, of: zombie, on: click }
  health: { is: health }

items:
  - id: backdrop
    title: The stage has a picture that suits the theme
    points: 1
    taste: true
    check: has-backdrop
    hint:
      - Choose or paint a backdrop for the stage.
      - Which backdrop is showing while the game is on?

  - id: music
    title: Music plays through the game
    points: 1
    taste: true
    check: plays-music
    hint:
      - Play a sound until it is done, again and again.
      - '"start sound" in a loop starts the tune again 30 times a second.'

  - id: wasd
    title: W, A, S and D move the player up, left, down and right
    points: 1
    check:
      moves-with-keys: { keys: { w: up, a: left, s: down, d: right } }
    hint:
      - Try each of the four keys yourself.
      - x is left and right, and y is down and up. Left and down are the minus sides.

  - id: player-faces
    title: The player turns, or changes costume, to match the way it moves
    points: 1
    check:
      faces-its-way: { of: player }
    needs: [wasd]
    hint:
      - Point the player, or switch its costume, for each key.
      - A sprite whose rotation style is "don't rotate" never shows a turn.

  - id: crosshair
    title: A crosshair follows the mouse
    points: 1
    check:
      follows-mouse: { of: crosshair }
    hint:
      - It must go to the mouse again and again, not just once.
      - Is the crosshair shown, and does it follow both x and y?

  - id: shoot-costume
    title: A click changes the player's costume
    points: 1
    check:
      on-click: { expect: player-changes-costume }
    needs: [click-kills]
    hint:
      - The shooting costume must stay long enough to be seen.
      - Two costume blocks with no wait between them only show the second.

  - id: shoot-sound
    title: A click plays a sound
    points: 1
    check:
      on-click: { expect: sound }
    needs: [click-kills]
    hint:
      - The shot should be heard whether it hits or not.
      - '"when this sprite clicked" only hears clicks on that sprite.'

  - id: click-kills
    title: A click on a zombie removes that zombie, and a miss removes none
    points: 1
    check:
      click-removes: { of: zombie }
    hint:
      - A solid crosshair takes the click that was meant for the zombie under it.
      - Each clone should check whether it is the one that was hit.

  - id: zombies-chase
    title: Zombies close in on the player, wherever the player goes
    points: 1
    check:
      chases: { of: zombie }
    hint:
      - A zombie must keep turning towards the player.
      - Is "point towards" inside the loop, or only before it?

  - id: zombie-clones
    title: Zombies are clones, several alive at once
    points: 1
    check:
      how-many: { of: zombie, that: clones, at-least: 2 }
    hint:
      - Make clones in a loop.
      - The sprite itself stays hidden, and each clone shows itself.

  - id: zombie-faces
    title: Zombies turn, or change costume, to match the way they move
    points: 1
    check:
      faces-its-way: { of: zombie }
    needs: [zombies-chase]
    hint:
      - Look at the zombie's direction and its rotation style.
      - A sprite whose rotation style is "don't rotate" never shows a turn.

  - id: random-spawn
    title: Zombies appear in random places
    points: 1
    check:
      appears-at-random: { of: zombie }
    hint:
      - A new random place is needed for every zombie.
      - Is "pick random" run once for each clone?

  - id: safe-spawn
    title: No zombie appears on the player, wherever the player stands
    points: 1
    check:
      appears-safely: { of: zombie }
    hint:
      - A hidden sprite touches nothing, so ask for the distance to the player instead.
      - The player can walk anywhere, also to the edges.

  - id: sound-hit
    title: A sound plays when a zombie touches the player
    points: 1
    check:
      on-contact: { with: zombie, expect: sound }
    needs: [game-over]
    hint:
      - '"stop all" also stops a sound that is still playing.'
      - '"start sound" goes straight on to the next block. Which sound block waits?'

  - id: game-over
    title: A zombie's touch brings a "Game Over" message
    points: 1
    check:
      on-contact:
        with: zombie
        to-the-end: true
        expect: [message: { meaning: game-over }]
    hint:
      - The message must stay long enough to be read, and "stop all" wipes speech bubbles.
      - Which "say" block waits before the next block runs?

  - id: game-ends
    title: After Game Over, play has stopped
    points: 1
    check:
      on-contact: { with: zombie, to-the-end: true, expect: [stops: { clock: true }] }
    needs: [game-over]
    hint:
      - What stops the player, the zombies and the clock?
      - '"stop this script" leaves all the other scripts running.'

  - id: countdown
    title: A time variable starts at 20, or another number, and falls by 1 a second
    points: 1
    check:
      counts-down: { variable: time }
    hint:
      - Look at the wait in the loop that counts down.
      - Each turn of the loop should take one second and take off one.

  - id: survive-message
    title: Time reaching 0 brings "You survived the zombie apocalypse!"
    points: 1
    check:
      on-time-up: { expect: [message: { meaning: win }] }
    needs: [countdown]
    hint:
      - What happens after the countdown's loop?
      - Which "say" block waits before the next block runs?

  - id: kill-count
    title: A variable rises by 1 for each kill
    points: 1
    check:
      on-click: { on: zombie, expect: [changes: { variable: kills, by: 1, or-varied: true }] }
    needs: [click-kills]
    hint:
      - Count the kill before the clone is deleted, and only once.
      - Should a shot that misses count?

  - id: sound-win
    title: A sound plays on winning
    points: 1
    check:
      on-time-up: { expect: sound }
    needs: [survive-message, countdown]
    hint:
      - '"stop all" also stops a sound that is still playing.'
      - '"start sound" goes straight on to the next block. Which sound block waits?'

  - id: sound-lose
    title: A sound plays on losing
    points: 1
    check:
      on-contact: { with: zombie, to-the-end: true, expect: sound }
    needs: [game-over]
    hint:
      - '"stop all" also stops a sound that is still playing.'
      - '"start sound" goes straight on to the next block. Which sound block waits?'

  - id: sound-kill
    title: A sound plays when a zombie dies, beyond the shot's own
    points: 1
    check:
      on-click: { on: zombie, expect: sound }
    needs: [click-kills]
    hint:
      - Start a second sound where the zombie is hit.
      - Blocks after "delete this clone" never run.

  - id: screen-wrap
    title: Leaving one edge brings the player in at the opposite one
    kind: bonus
    check: wraps-around

  - id: health
    title: There is a health bar, or hit points
    kind: bonus
    check:
      has-hit-points: { against: zombie }

  - id: health-items
    title: Some item restores health
    kind: bonus
    check:
      something-raises: { variable: health, besides: zombie }

  - id: explosion
    title: An explosion appears at a kill
    kind: bonus
    check:
      on-click: { on: zombie, any: true, expect: new-picture }

  - id: random-items
    title: Helpful items of several kinds turn up at random
    kind: bonus
    check:
      random-gifts: { besides: zombie, kinds: 2 }

  - id: levels
    title: Zombies get faster, or a stronger kind appears
    kind: bonus
    check:
      gets-harder: { of: zombie, with: kills }

  - id: competency-053
    title: Uses variables and constants
    kind: required
    check:
      uses: { blocks: variables }
    hint: Set or change a variable while the game runs.

  - id: competency-057
    title: Uses conditionals
    kind: required
    check:
      uses: { blocks: conditionals }
    hint: Decide something with an "if" block.

  - id: competency-058
    title: Uses loops
    kind: required
    check:
      uses: { blocks: loops }
    hint: Repeat something with a loop.

  - id: competency-061
    title: Displays graphics
    kind: required
    check:
      uses: { blocks: graphics }
    hint: Show a sprite, or switch a costume or a backdrop.

  - id: competency-063
    title: Animates objects
    kind: required
    check:
      uses: { blocks: animation }
    hint: Make a sprite move or change its look over time.
