# Model-labelled from the assignment page alone, with no sight of the grader or the sample. Each game's behaviour was
# checked by playing it in the engine.
#
# `fail` gives the items that a fair teacher fails, and the mistake. `either` gives those that cannot be reached or are
# truly debatable, and why. Every other item is meant to pass. The games share the pictures and sounds in art/, which is
# not a game, so `own-work` is labelled for each game graded alone.

games:
  obstkorb:
    description: Correct. German; key hats that jump to the edges, and the next fruit notices a lost game.

  orchard-dash:
    description: Correct. A title screen with a button, polled keys, and broadcasts to a stage that keeps the score.

  frutero:
    description: Correct. Spanish; My Blocks, glides, large art made small, and clones timed by the timer.

  kudamono:
    description: Correct. Japanese; asks a name, the stage makes clones, fruit speeds up, and a second variable counts catches.

  tiny-berries:
    description: Default names, a script for each job, and berries 22 px across on a blank stage.
    fail:
      backdrop: The stage was left blank.
      miss: The berries are too small ever to reach y < -180, so they pile up at the bottom and cost nothing.
    either:
      lose: The code is right, but the score cannot fall because no miss is ever counted.

  panier:
    description: French; uses `start sound` where it had to wait for the sound.
    fail:
      catch: The fruit is deleted as its sound starts, not after it has finished.
      lose: The losing sound is started just before `stop all`, which cuts it, so nothing is heard.

  space-starts-it:
    description: Spinning fruit at night, started by the space key with nothing on the stage to say so.
    fail:
      three-costumes: The fruit has only two costumes.
      green-flag: No script starts on the green flag; only the space key starts the game.
    either:
      runs-again: The space key resets the game, but the flag alone does nothing, which `green-flag` already names.

  vruchten:
    description: Dutch; the stage broadcasts for each fruit, which falls for a counted number of steps.
    fail:
      ad-keys: The a and d keys move the bowl by 10, not 20.
      runs-again: The bowl hides when the game is lost and is never shown again.

  lucky-five:
    description: One `any` key hat steers, fruit changes costume as it falls, and the score is called lives.
    fail:
      start-score: The score starts at 5.
      lose: It waits for a score of exactly 0, so an odd score goes from 1 to -1 and the game carries on.

  owoce:
    description: Polish; the bowl points and moves, and each step of the fall is a custom block.
    fail:
      clone-each-second: A clone is made every 3 seconds.
      hidden-original: The fruit sprite itself stays in view at the top.

  turbo-fruit:
    description: An older student's init and run messages, settings in variables, and a custom block that binds keys.
    fail:
      fall-speed: Fruit falls 60 steps a frame and crosses the stage in a fifth of a second.
      random-start: The random x is picked once at the flag, so all the fruit of a game starts at the same place.

  tigela-gigante:
    description: Portuguese; a huge bowl that also makes the clones.
    fail:
      bowl: The bowl is as wide as the stage and catches everything with no key pressed.
      cycle-costumes: Each clone takes one `next costume` from a parent that never changes, so all show the second costume.

  cestino:
    description: Italian; falls in short glides, and a backdrop switch ends the game.
    fail:
      arrows-to-edges: The arrows take the bowl only to x = 100 and x = -100.
      miss: A miss takes off 1, not 2.

  smoothie:
    description: The bowl does the scoring, and a and d wait for the key to be let go.
    fail:
      catch: The bowl adds 1 in every frame that it touches a fruit, about 9 for each catch.
      runs-again: The block that sets the score to 10 lies loose, so a second game starts with the last one's score.
    either:
      start-score: The project was saved with a score of 10, so the first game starts at 10, but no running block sets it.

  meyve:
    description: Turkish; fruit points down and moves, and the bowl's loop runs until the game is lost.
    fail:
      ad-keys: The keys are swapped, so a moves by +20 and d by -20.
      miss: A miss plays the same happy sound as a catch.
      lose: It ends with `stop this script`, so fruit keeps falling and the score keeps changing.

  first-try:
    description: A young student's unfinished game with one apple.
    fail:
      three-costumes: The fruit has only one costume.
      start-score: The score starts at 0.
      lose: The test for losing is unfinished and attached to nothing, and there is no losing sound.
    either:
      cycle-costumes: '`next costume` runs for each clone, but with one costume there is nothing to go through.'
