# Model-labelled from the assignment page alone, with no sight of the grader or the sample.
games:
  last-night:
    description: 'Tidy. A title screen, bullets, hit points with medkits, explosions and zombies that speed up.'
    bonus: [health, health-items, explosion, levels]
  nuit-des-zombies:
    description: 'French. Zombies walk in from the far side, test the crosshair and a short firing flag; wrapping player; sign sprite.'
    bonus: [screen-wrap]
  zombiez:
    description: 'Clumsy. Key hats, default names, and zombies that wait for a click on themselves.'
    fail:
      music: 'There is no music.'
      click-kills: 'The solid crosshair takes every click, so no zombie dies.'
      safe-spawn: 'Zombies go to a random position, which may be on the player.'
    either:
      kill-count: 'The code is there, but no kill can be made.'
      sound-kill: 'The code is there, but no kill can be made.'
  apocalipsis:
    description: 'Spanish. Zombies come from the top edge or the bottom, whichever is farther; the endings are backdrops.'
    fail:
      player-faces: 'The player slides about and always faces right.'
      sound-win: 'The winning sound is started just before stop all, which cuts it off.'
      sound-kill: 'A kill has no sound beyond the shot.'
  brainz:
    description: 'Steered with arrows. Zombies turn up at a random distance and angle, and a shot is a broadcast.'
    fail:
      wasd: 'The arrow keys steer; W, A, S and D do nothing.'
      shoot-costume: 'The firing costume is never used.'
      zombie-faces: "The zombie is set to don't rotate and has one costume."
  zombie-alarm:
    description: 'German. The stage hears clicks that miss; zombies come out of one grave at a corner that swaps when the player is near.'
    fail:
      shoot-sound: 'A click plays no sound.'
      random-spawn: 'Zombies always come from one of two fixed corners, chosen by where the player is.'
      kill-count: 'The count rises inside the fading loop, by 6 for each kill.'
    bonus: [explosion]
  dead-town:
    description: 'A PLAY button and a flag variable. Each zombie aims once, then marches and bounces.'
    fail:
      zombies-chase: 'Zombies walk in a random direction and bounce; they ignore the player.'
      game-ends: 'Play goes on after Game Over.'
      survive-message: 'At time 0 there is a fanfare but no message.'
  zombi-peli:
    description: 'Finnish. No picture on the stage; the sight was drawn but its script has no hat.'
    fail:
      backdrop: 'The stage is blank.'
      crosshair: 'The script that follows the mouse has no hat, so the crosshair stays put.'
      game-over: 'The message is said just before stop all, so it is never seen.'
