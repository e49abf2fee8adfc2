# Model-labelled from the assignment page alone, with no sight of the grader or the sample.
games:
  tidy-orchard:
    description: Polled arrows, key hats for a and d, and one loop in each clone. Correct.
  hurried:
    description: Default names and key hats; a missed fruit notices the loss.
    fail:
      ad-keys: d moves by 10.
      lose: The losing sound is started just before stop all, so it is never heard.
  frutero:
    description: Spanish names; the stage watches the score.
    fail:
      backdrop: The stage is blank.
      random-start: The x is picked once a game, so every fruit falls in the same place.
      miss: A miss takes off 1.
  two-loops:
    description: The arrows glide, and fruit changes costume as it falls.
    fail:
      hidden-original: The original shows at the top.
      catch: The clone is deleted as soon as its sound starts.
  gravity-clock:
    description: The stage spawns by the timer and works the score out from two counters; fruit accelerates. Correct.
  title-and-referee:
    description: A start button, an any-key hat, gliding fruit, and a stage that scores misses.
    fail:
      cycle-costumes: Only the first two of three costumes are ever picked.
      runs-again: The start button is never shown again, so a second game cannot begin.
  relay:
    description: Each fruit clones the next one; the keys set a target that the bowl follows.
    fail:
      clone-each-second: Fruit comes twice a second.
      arrows-to-edges: The right arrow goes only to x 120.
  tick-messages:
    description: The stage broadcasts each frame, and a custom block binds the keys.
    fail:
      start-score: The score starts at 12.
      three-costumes: The fruit has two costumes.
