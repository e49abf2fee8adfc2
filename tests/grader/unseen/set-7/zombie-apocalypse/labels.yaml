# Model-labelled from the assignment page alone, with no sight of the grader or the sample.
games:
  zombie-night-final:
    description: 'A title backdrop, backdrop hats for every phase, three lives with a first-aid kit, wrapping edges and exploding clones.'
    bonus: ['screen-wrap', 'health', 'health-items', 'explosion']
  apocalipsis-zombi:
    description: 'In Spanish and saved after a loss: a 3-2-1 sprite, key hats, bullet clones, and edge spawns that get faster.'
    bonus: ['levels']
  untitled-7:
    description: 'Unfinished: a player with direction costumes, a sight and two duplicated zombies that chase; no shooting, clock or effects.'
    fail:
      shoot-costume: 'Nothing answers a click.'
      shoot-sound: 'Nothing answers a click.'
      click-kills: 'Nothing answers a click.'
      zombie-clones: 'The two zombies are duplicated sprites.'
      random-spawn: 'Both always start in the same corners.'
      sound-hit: 'The music is the only sound played.'
      sound-win: 'The music is the only sound played.'
      sound-lose: 'The music is the only sound played.'
      sound-kill: 'The music is the only sound played.'
      countdown: 'There is no clock and no win.'
      survive-message: 'There is no clock and no win.'
      kill-count: 'The score only changes in loose blocks.'
      competency-053: 'No block that uses a variable ever runs.'
    either:
      safe-spawn: 'The zombies appear once, far from the start, but nothing keeps a spawn off the player.'
    bonus: []
  zombie-clicker-wip:
    description: 'Unfinished: clickable clones glide after a player who never turns, on a blank stage, with no way to lose.'
    fail:
      backdrop: 'The stage is plain white.'
      music: 'There is no music.'
      player-faces: 'The player never turns.'
      crosshair: 'There is no crosshair.'
      safe-spawn: 'Clones appear anywhere, the player included.'
      sound-hit: 'Nothing happens when a zombie touches the player.'
      game-over: 'Nothing happens when a zombie touches the player.'
      sound-lose: 'Nothing happens when a zombie touches the player.'
      game-ends: 'There is no way to lose.'
      sound-win: 'Winning is silent.'
      sound-kill: 'Only the shot is heard at a kill.'
    bonus: []
  the-horde-2:
    description: 'A narrator speaks first, clones test for the sight and the mouse, and the player finds them by colour.'
    fail:
      safe-spawn: 'The clone tests for touching while hidden, so it can appear on the player.'
      zombie-faces: "The zombies are set to don't rotate and have one costume."
      survive-message: 'The message is said just before stop all, which erases it.'
    bonus: []
  shoot-em-zombies:
    description: 'A play button, a solid crosshair kept in front of clones with click hats, and end messages on backdrops.'
    fail:
      click-kills: 'The solid crosshair takes every click meant for a zombie.'
      music: 'The short tune plays once and is never looped.'
      countdown: 'The clock falls by 2 a second.'
    either:
      kill-count: 'The code is there but no zombie can be killed.'
      sound-kill: 'The code is there but no zombie can be killed.'
    bonus: []
  zombies-remix-copie:
    description: 'In French, steered by arrow keys, with two duplicated clone makers and a sign sprite for the endings.'
    fail:
      wasd: 'The arrow keys steer; W, A, S and D do nothing.'
      game-ends: 'After Game Over the player, the zombies and the clock all go on.'
      kill-count: 'The count is inside the fade loop and rises by 5 a kill.'
    bonus: []
  graveyard-escape:
    description: 'Asks for a name, raises clones from one grave when the player is away from it, and keeps time from the built-in timer.'
    fail:
      random-spawn: 'Every clone appears at the same spot.'
      shoot-costume: 'The costume is switched back before the frame is drawn.'
      sound-kill: 'The groan is a loose block; only the shot is heard.'
    bonus: []
