# Model-labelled from the assignment page alone, with no sight of the grader or the sample.
games:
  orchard-catch:
    description: 'Tidy. Polled keys, a custom block to place each clone, a costume for each clone, and a stage that watches the score.'
  obstkorb:
    description: 'German. Space leaves a title screen, the stage makes the clones, arrows jump to the sides, and fruit changes costume as it falls.'
  come-frutas:
    description: 'Spanish. A monster is the bowl. Fruit broadcasts what happened and the monster keeps the score.'
    fail:
      backdrop: 'The stage is blank.'
      ad-keys: 'A and D move by 10.'
      miss: 'A miss takes off 1.'
  untitled-7:
    description: 'Clumsy, with default names, key hats and three separate clone scripts.'
    fail:
      start-score: 'The score starts at 5.'
      random-start: 'Every fruit starts at x 60; the random block lies loose.'
      catch: 'The clone starts its sound and is deleted at once, before the sound has finished.'
  panier-de-lea:
    description: 'French. Arrows glide to the sides; speed is a variable; fruit spins as it falls.'
    fail:
      three-costumes: 'The fruit has 2 costumes.'
      clone-each-second: 'A clone comes every 3 seconds.'
      hidden-original: 'The fruit sprite itself stays in sight at the top.'
  space-snacks:
    description: 'Asks for a name first, keeps a best score, and ends on a Game Over backdrop.'
    fail:
      cycle-costumes: 'Nothing changes the costume, so every fruit is a plum.'
      lose: 'The losing sound is started just before stop all, which cuts it off.'
      runs-again: 'The Game Over backdrop stays up in the next game.'
  owoce:
    description: 'Polish. Everything hangs from the space key; a counter chooses the costume.'
    fail:
      green-flag: 'No script starts with the green flag; only space starts the game, and nothing says so.'
      arrows-to-edges: 'The arrows stop at x 90 and -90.'
    either:
      runs-again: 'Space resets everything, but the green flag does nothing, which green-flag names.'
  mega-bowl:
    description: 'A young student who wanted to win every time: a huge bowl and very fast fruit.'
    fail:
      bowl: 'The bowl is 470 wide, so it catches everything without being moved.'
      fall-speed: 'Fruit falls 65 steps a frame and crosses the stage in a fifth of a second.'
