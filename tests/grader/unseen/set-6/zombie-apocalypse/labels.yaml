# Model-labelled from the assignment page alone, with no sight of the grader or the sample.
games:
  night-shift:
    description: 'A tidy game with a start button, a shot message that clones answer, three hit points, wrapping edges and end backdrops.'
    fail: {}
    either: {}
    bonus: [screen-wrap, health]
  dead-reckoning:
    description: 'One stage loop sends a tick, shots are worked out from lists of positions, music is played note by note, and messages are a shown variable.'
    fail: {}
    either: {}
    bonus: [health, health-items, explosion, random-items, levels]
  untitled-3:
    description: 'A beginner uses default names, key hats, click hats and three duplicated zombies that come back after a kill.'
    fail:
      music: 'There is no music.'
      zombie-clones: 'The zombies are three duplicated sprites, and nothing is cloned.'
      game-over: '"Game Over" is said just before stop all, which erases the bubble.'
    either: {}
    bonus: []
  apocalipsis-zombi:
    description: 'A Spanish game that asks for a name, fires bullets and ends with speech bubbles.'
    fail:
      player-faces: 'The player neither turns nor changes costume when it moves.'
      safe-spawn: 'The clone tests for touching the player while hidden, so it can appear on the player.'
      sound-kill: 'A zombie dies in silence; only the shot sounds.'
    either: {}
    bonus: []
  zombiejagd:
    description: 'A German game with large sprites, a click hat on the zombie and messages in a shown variable.'
    fail:
      backdrop: 'The stage is blank.'
      click-kills: 'The solid crosshair stays in front and takes every click meant for a zombie.'
      countdown: 'The time falls by 1 every half second.'
    either:
      kill-count: 'The code is there, but no zombie can be killed (click-kills).'
      sound-kill: 'The code is there, but no zombie can be killed (click-kills).'
    bonus: []
  brainz:
    description: 'Small sprites, two lives, an explosion sprite and a sign sprite that also keeps the time.'
    fail:
      random-spawn: 'Every zombie appears at the same spot.'
      game-ends: 'After Game Over the player still runs and shoots, and zombies still come and chase.'
      kill-count: 'A kill sets the count to 1 instead of adding 1.'
    either: {}
    bonus: [health, explosion]
  invasion-des-morts:
    description: 'A French state machine behind a space-bar title, with momentum, and one sprite whose clones are the crosshair, the zombies and the explosions.'
    fail:
      shoot-costume: 'The firing costume is switched back before the frame is drawn.'
      zombies-chase: 'A zombie aims once when it appears, then walks straight on and bounces, wherever the player goes.'
      sound-win: 'The fanfare is started just before stop all, which cuts it.'
    either: {}
    bonus: [screen-wrap, explosion]
  zombie-game-final2:
    description: 'The player sprite runs the clock and both endings, and zombies come from the far side and get faster each second.'
    fail:
      wasd: 'Only the arrow keys move the player.'
      zombie-faces: 'Zombies are set not to rotate and have one costume.'
      survive-message: 'At 0 a sound plays and the game stops, with no message.'
    either: {}
    bonus: [levels]
