# Model-labelled from the assignment page alone, with no sight of the grader or the sample.
games:
  gem-hunt:
    description: Polled arrows, three cloned sprites, and a custom block for the endings. Correct.
  key-hats:
    description: Default names, key hats, and backdrops for the messages.
    fail:
      faces-direction: The player never turns.
      five-moving-dangers: Only three dangers move.
      sound-win: The sound is started just before stop all.
  souris:
    description: French names; the player follows the mouse.
    fail:
      count-label: The count is not shown.
      win-message: There are six items, and the fifth wins.
  wasd-pictures:
    description: WASD with four costumes; the backdrop holds the state of the game.
    fail:
      random-placement: The still dangers stand in the same row on every run.
      countdown: The time falls by 2 a second.
    bonus: [directional-costumes]
  one-factory:
    description: Turn-and-go; one sprite is items and both kinds of danger; a state variable ends play with no stop block. Correct.
    bonus: [screen-wrap]
  three-hearts:
    description: Three hit points, dangers that circle, and messages in a shown variable.
    fail:
      timeout-loses: The clock runs on below 0 and nothing happens.
      sound-collect: The sound block lies loose and never runs.
    bonus: [health]
  inventory:
    description: Asks for a name; the player never stands still and bounces off edges; the count is the length of a list.
    fail:
      five-items: There are four items.
      five-moving-dangers: Only four dangers move.
    bonus: [walls]
  ice-rink:
    description: The player has momentum, items shrink away and add time, and another sprite speaks the messages.
    fail:
      count-starts-zero: The count is never reset, so it carries over to the next game.
      five-still-dangers: Only three dangers stay put.
    bonus: [extra-time]
