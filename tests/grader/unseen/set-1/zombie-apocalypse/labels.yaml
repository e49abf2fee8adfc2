# Model-labelled from the assignment page alone, with no sight of the grader or the sample.
games:
  last-stand:
    description: Tidy. A title that waits for a click, bullets, a health bar with medkits, explosions, and zombies
      that speed up.
    bonus:
      - health
      - health-items
      - explosion
      - levels
  noche-zombi:
    description: Spanish. A costume for each direction, a shot sent as a broadcast that each clone tests against
      the pointer, and ending backdrops.
    bonus:
      - screen-wrap
  my-zombie-game:
    description: A young student with default names, key hats, clicked hats and speech bubbles.
    fail:
      backdrop: The stage is blank.
      click-kills: The solid crosshair is always in front and takes every click, so no zombie can be clicked.
      safe-spawn: Zombies go to any random position, even on the player.
    either:
      kill-count: The code is there, but click-kills keeps it from being reached.
      sound-kill: The code is there, but click-kills keeps it from being reached.
    bonus: []
  friedhof:
    description: German. A hollow crosshair, clicked hats on the clones, three lives and an explosion costume.
    fail:
      music: The six-second tune is started once and never again, so most of the game is silent.
      player-faces: The hero never turns or changes costume as he walks.
      safe-spawn: The clone tests for touching while it is hidden, so it can appear on the hero.
    bonus:
      - health
      - explosion
  dead-ahead:
    description: Bullets fired from a top-down soldier, a clock from the built-in timer, and zombies that enter
      at the side away from the player.
    fail:
      wasd: The player is steered with the arrow keys; W, A, S and D do nothing.
      game-over: Game Over is said just before stop all, which erases it.
      sound-kill: A zombie dies in silence; only the shot is heard.
    bonus: []
  nuit-des-morts:
    description: French. Asks whether the player is ready, and shows the ending in a variable. A state variable
      stops the loops.
    fail:
      shoot-sound: A click makes no sound of its own.
      zombies-chase: A zombie aims at the player once, as it appears, then walks straight on and bounces off the
        edges.
      kill-count: Each kill sets the variable to 1 instead of changing it by 1.
    bonus: []
  zombi-kacisi:
    description: Turkish. Four copies of a zombie sprite that hide when shot and come back elsewhere, and ending
      backdrops in English.
    fail:
      shoot-costume: The shooting costume is switched back before the frame is drawn.
      zombie-clones: The zombies are four duplicated sprites, not clones.
    bonus: []
  outbreak:
    description: An ambitious older student. A title that waits for any key, velocity with friction, zombies that
      step in x and y, and boots and snowflakes that drop at random.
    fail:
      zombie-faces: Zombies slide in x and y with one costume and never turn.
      random-spawn: Zombies always come from one of two fixed doors, whichever is further from the player.
      game-ends: Game Over shows, but the player, the zombies and the clock all carry on.
    bonus:
      - random-items
  zombi-noch:
    description: Russian. A separate spawner on the stage, clicked hats, ending backdrops, and a large zombie that
      takes two clicks after ten seconds.
    fail:
      crosshair: The crosshair goes to the mouse once, at the green flag, with no loop.
      survive-message: At 0 the stage switches to the Game Over backdrop; the winning one is never used.
      sound-win: The winning sound is started just before stop all, which cuts it off.
    bonus:
      - levels
  cidade-zumbi:
    description: Portuguese. The crosshair sends out each shot, and the player wraps at the edges and thinks or
      says the endings.
    fail:
      click-kills: Zombies test only for the mouse button, so a click anywhere removes them all.
      countdown: The time falls by 1 every two seconds.
      sound-hit: Nothing sounds when a zombie touches the player.
      sound-lose: There is no losing sound; the same silence as sound-hit.
    bonus:
      - screen-wrap
