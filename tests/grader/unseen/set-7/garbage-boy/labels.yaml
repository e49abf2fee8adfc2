# Model-labelled from the assignment page alone, with no sight of the grader or the sample.
games:
  garbage-boy-v3:
    description: 'Backdrop hats, three duplicated rats, walls painted on the backdrop and found by colour, and a slot sprite with a counter for each kind of litter.'
    bonus: []
  muelljunge:
    description: 'In German: cloned rats and litter, a list for the bag with two buttons to spend from it, a costume health meter and a crate sprite.'
    bonus: []
  untitled-12:
    description: 'Unfinished: a start page, three gliding rats, two pieces of litter and a home that ends the game.'
    fail:
      health-shown: 'There is no health.'
      sadness: 'There is no health.'
      next-level: 'There is only one level.'
      rats-speed-up: 'There is only one level.'
      inventory: 'There is no inventory and nothing to click.'
      bottle-pauses-rats: 'There is no inventory and nothing to click.'
      chocolate-speeds-up: 'There is no inventory and nothing to click.'
      inventory-carries-over: 'There is no inventory and nothing to click.'
      rats-random-spawn: 'The rats glide on fixed vertical tracks.'
      rats-random-move: 'The rats glide on fixed vertical tracks.'
      big-ben: 'There is no Big Ben.'
      obstacles: 'There are no obstacles.'
      sound: 'No sound is ever played.'
    bonus: []
  trash-game-not-done:
    description: 'Unfinished: starts at once on a white stage, with key hats, bouncing rat clones, a list of litter and levels.'
    fail:
      terminal-look: 'The stage is plain white.'
      start-screen: 'Play starts with the flag; there are no instructions or button.'
      bottle-pauses-rats: 'Nothing can be clicked or spent.'
      chocolate-speeds-up: 'Nothing can be clicked or spent.'
      big-ben: 'The sprite stays hidden and its blocks are loose.'
      obstacles: 'There are no obstacles.'
    bonus: []
  gb-terminal:
    description: 'Litter sprites jump into a drawn bag where they are clicked, after a spoken countdown; rats are copies that turn at random.'
    fail:
      rats-speed-up: 'The rat speed is never changed.'
      inventory-carries-over: 'Each level takes the litter out of the bag and puts it back on the floor.'
      obstacles: 'The walls stop Garbage Boy but the rats walk through them.'
    bonus: []
  garbage-run:
    description: 'An instruction sprite covers the stage, rats are clones stepping by their own dx and dy, and counters sit beside clickable icons.'
    fail:
      home-needs-garbage: 'Touching home starts the next level with nothing picked up.'
      bottle-pauses-rats: 'The bottle is spent but sets a variable that the rats never read.'
    bonus: []
  garbageboy-final-final:
    description: 'Copied rats that each pick a compass direction, a maze backdrop, and litter that is cloned into a row of bag icons.'
    fail:
      sadness: 'Happiness falls below zero and the game never ends for it.'
      chocolate-speeds-up: 'The bar is spent and sets a speed variable, but the keys always move 5.'
      big-ben: 'Big Ben runs straight across and never homes in.'
    bonus: []
  garbage-boy-park:
    description: 'A bright park with fences, a player that steps through a custom block, rats placed by hand and a list inventory with icon buttons.'
    fail:
      terminal-look: 'The screen is a bright green park.'
      next-level: 'A new level starts but its number is never shown.'
      rats-random-spawn: 'Each rat always starts at the same fixed place.'
    bonus: []
