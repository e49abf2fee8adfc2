# Model-labelled from the assignment page alone, with no sight of the grader or the sample.
games:
  graveyard:
    description: Polled keys, clones that watch the mouse and explode, endings as backdrops.
    bonus: [explosion]
  my-zombie-game:
    description: Key hats, default names, clicked hats and speech bubbles.
    fail:
      { game-over: The bubble is erased at once by stop all., safe-spawn: The clone tests for touching while hidden. }
  bullet-storm:
    description: Piercing bullets and a custom block for the keys.
    fail: { zombie-faces: The rotation style keeps zombies from turning., sound-win: The sound is cut by stop all. }
  noche-zombi:
    description: Spanish names and three lives.
    fail:
      {
        music: Four seconds of music play once.,
        countdown: It falls by 2 a second.,
        shoot-costume: The costume changes back before the frame is drawn.,
      }
    bonus: [health]
  one-heartbeat:
    description: One tick message drives everything; key arithmetic, the built-in timer and a card sprite.
    bonus: [screen-wrap]
  recycled-pack:
    description: Asks a name first; four clones hide and come back; endings in a shown variable.
    fail: { player-faces: The player never turns., sound-kill: A kill has no sound of its own. }
  four-gates:
    description: Gliding clones come from listed corners, and a message kills whatever touches the crosshair.
    fail:
      {
        random-spawn: The four corners are used in a fixed order.,
        kill-count: Every shot adds 1 for each zombie that it misses and 1 for the hidden original.,
      }
  bunker-radio:
    description: Click to start, gliding hops, a narrator sprite and zombies that speed up.
    fail: { game-ends: Play goes on after Game Over., survive-message: It waits for a time below 0 which never comes. }
    either: { sound-win: It follows the win that is never reached. }
    bonus: [levels]
