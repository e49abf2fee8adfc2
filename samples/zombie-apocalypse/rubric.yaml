version: 1
title: Zombie Apocalypse
note: The task gives no points, so one point an item is Blockstage's own weighting. A teacher can change it.

items:
  - id: backdrop
    title: The stage has a picture that suits the theme
    points: 1
    hint: Choose or paint a backdrop for the stage.

  - id: music
    title: Music plays through the game
    points: 1
    hint: Play a sound until it is done, again and again.

  - id: wasd
    title: W, A, S and D move the player up, left, down and right
    points: 1
    hint: Try each of the four keys yourself.

  - id: player-faces
    title: The player turns, or changes costume, to match the way it moves
    points: 1
    hint: Point the player, or switch its costume, for each key.

  - id: crosshair
    title: A crosshair follows the mouse
    points: 1
    hint: It must go to the mouse again and again, not just once.

  - id: shoot-costume
    title: A click changes the player's costume
    points: 1
    hint: The shooting costume must stay long enough to be seen.

  - id: shoot-sound
    title: A click plays a sound
    points: 1
    hint: The shot should be heard whether it hits or not.

  - id: click-kills
    title: A click on a zombie removes that zombie, and a miss removes none
    points: 1
    hint: A solid crosshair takes the click that was meant for the zombie under it.

  - id: zombies-chase
    title: Zombies close in on the player, wherever the player goes
    points: 1
    hint: A zombie must keep turning towards the player.

  - id: zombie-clones
    title: Zombies are clones, several alive at once
    points: 1
    hint: Make clones in a loop.

  - id: zombie-faces
    title: Zombies turn, or change costume, to match the way they move
    points: 1
    hint: Look at the zombie's direction and its rotation style.

  - id: random-spawn
    title: Zombies appear in random places
    points: 1
    hint: A new random place is needed for every zombie.

  - id: safe-spawn
    title: No zombie appears on the player, wherever the player stands
    points: 1
    hint: A hidden sprite touches nothing, so ask for the distance to the player instead.

  - id: sound-hit
    title: A sound plays when a zombie touches the player
    points: 1
    hint: '"stop all" also stops a sound that is still playing.'

  - id: game-over
    title: A zombie's touch brings a "Game Over" message
    points: 1
    hint: The message must stay long enough to be read, and "stop all" wipes speech bubbles.

  - id: game-ends
    title: After Game Over, play has stopped
    points: 1
    hint: What stops the player, the zombies and the clock?

  - id: countdown
    title: A time variable starts at 20, or another number, and falls by 1 a second
    points: 1
    hint: Look at the wait in the loop that counts down.

  - id: survive-message
    title: Time reaching 0 brings "You survived the zombie apocalypse!"
    points: 1
    hint: What happens after the countdown's loop?

  - id: kill-count
    title: A variable rises by 1 for each kill
    points: 1
    hint: Count the kill before the clone is deleted, and only once.

  - id: sound-win
    title: A sound plays on winning
    points: 1
    hint: '"stop all" also stops a sound that is still playing.'

  - id: sound-lose
    title: A sound plays on losing
    points: 1
    hint: '"stop all" also stops a sound that is still playing.'

  - id: sound-kill
    title: A sound plays when a zombie dies, beyond the shot's own
    points: 1
    hint: Start a second sound where the zombie is hit.

  - id: screen-wrap
    title: Leaving one edge brings the player in at the opposite one
    kind: bonus

  - id: health
    title: There is a health bar, or hit points
    kind: bonus

  - id: health-items
    title: Some item restores health
    kind: bonus

  - id: explosion
    title: An explosion appears at a kill
    kind: bonus

  - id: random-items
    title: Helpful items of several kinds turn up at random
    kind: bonus

  - id: levels
    title: Zombies get faster, or a stronger kind appears
    kind: bonus

  - id: competency-053
    title: Uses variables and constants
    kind: required
    hint: Set or change a variable while the game runs.

  - id: competency-057
    title: Uses conditionals
    kind: required
    hint: Decide something with an "if" block.

  - id: competency-058
    title: Uses loops
    kind: required
    hint: Repeat something with a loop.

  - id: competency-061
    title: Displays graphics
    kind: required
    hint: Show a sprite, or switch a costume or a backdrop.

  - id: competency-063
    title: Animates objects
    kind: required
    hint: Make a sprite move or change its look over time.
