# Model-labelled from the assignment page alone, with no sight of the grader or the sample.
games:
  night-shift:
    description: Polled keys, clones that take the click through a hollow crosshair, and backdrops for the endings.
    bonus: [explosion]
  graveyard-run:
    description: Key hats, default names, speech bubbles and a 30-second clock.
    fail:
      safe-spawn: The clone tests for touching the player while it is hidden.
      game-over: The bubble is said just before stop all.
  pew-pew:
    description: Cloned bullets fly at the crosshair, and the player wraps at the edges.
    fail:
      zombie-faces: The zombie has one costume and is set not to rotate.
      sound-win: The sound is started just before stop all.
    bonus: [screen-wrap]
  zombis:
    description: In Spanish, with a sign sprite that keeps the time.
    fail:
      music: Four seconds of music are started once and never repeated.
      zombies-chase: A zombie aims once, then walks straight and bounces.
      kill-count: A kill sets the count to 1.
  last-stand:
    description: A title screen, a mode variable, hit points and a label for messages. The solid crosshair takes the click and broadcasts it.
    bonus: [health]
  tick-engine:
    description: A hidden sprite broadcasts each frame. Hits go by distance and zombies face by costume.
    fail:
      countdown: It counts 60 frames to the second, so it falls by 1 every two seconds.
      sound-kill: A kill has only the sound of the shot.
    either:
      zombie-faces: Costumes match left and right, but not up and down.
  grenadier:
    description: Grenades glide to the mouse and burst, ever faster zombies come through gates, and a radio speaks the endings.
    fail:
      shoot-costume: The costume is switched back before the frame is drawn.
      random-spawn: Zombies come from four fixed corners in turn.
      game-ends: Game Over stops only its own script.
    bonus: [explosion, levels]
  garage-band:
    description: Notes and drums for all sound, a player with momentum, gliding zombies and a timer hat.
    fail:
      wasd: W moves down and S moves up.
      kill-count: The count is raised inside the shrinking loop, by 5 a kill.
