# Model-labelled from the assignment page alone, with no sight of the grader or the sample.
games:
  last-night:
    description: Title, spoken introduction, a ghosted hit box with momentum under a skin, bullets, hearts, Game Over drawn as paths.
    bonus: [screen-wrap, health, explosion]
  hautausmaa:
    description: Finnish. Backdrop hats, a clock from the timer, kills kept in a list, hits by distance, notes played by harmless cloned bats.
    bonus: [levels]
  after-the-stop:
    description: Asks a name. The player is called Zombie, zombies lurch by glides, the health bar is pen, and a timer hat shows the ending after stop all.
    bonus: [health]
  ostatnia-ulica:
    description: Polish. A pulsing start button; a spark sprite shown at the mouse does the killing.
    fail:
      safe-spawn: The clone tests for touching the player while it is hidden.
      kill-count: The count is inside the fading loop, so a kill adds 3.
      sound-win: The sound starts just before stop all.
  one-big-tick:
    description: The stage broadcasts a tick each frame; one sprite is both crosshair and end sign.
    fail:
      music: The tune is started once and ends after five seconds.
      countdown: It counts 60 frames to a second, so it falls by 1 every two seconds.
      zombies-chase: A zombie aims once at birth, then walks straight and bounces.
    bonus: [explosion]
  grandmas-garden:
    description: Key hats, a spoken opening, cakes as lives and one cake to pick up.
    fail:
      player-faces: The player points the right way but is set not to rotate.
      click-kills: The solid crosshair stays in front and takes every click.
    either:
      kill-count: The code is there, but no zombie can be killed.
      sound-kill: The code is there, but no zombie can be killed.
    bonus: [health, health-items]
  malam-zombi:
    description: Indonesian. Zombies come from doors kept in lists, and a sign sprite runs the clock.
    fail:
      shoot-costume: The costume is changed back before the frame is drawn.
      random-spawn: Five fixed doors are used in turn; the random block lies loose.
      game-ends: After Game Over the player still runs and scores, and zombies still come.
  ice-rink:
    description: A title, a sliding player with a shadow, click hats on the stage and sprites, and a flag in place of stop all.
    fail:
      wasd: Down is on X, and S does nothing.
      zombie-faces: Zombies move by x and y; the script that turns them never runs.
      survive-message: A hidden sprite says it, so no bubble appears.
