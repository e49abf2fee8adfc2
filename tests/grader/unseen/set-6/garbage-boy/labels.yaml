# Model-labelled from the assignment page alone, with no sight of the grader or the sample.
games:
  trash-quest:
    description: 'A tidy game with cloned rats, one wall sprite, a health bar and counted inventory icons.'
    fail: {}
    either: {}
    bonus: []
  gb-exe:
    description: 'One stage loop steps everything, walls are stamped and tested from a list, one sprite clones rats and litter, and health is a row of # signs.'
    fail: {}
    either: {}
    bonus: []
  my-game:
    description: 'A beginner uses default names, key hats, three duplicated rats and one message that starts every level.'
    fail:
      terminal-look: 'The screens are a pink page and a bright park.'
      big-ben: 'No rat homes in on the player.'
      obstacles: 'There are no obstacles.'
    either: {}
    bonus: []
  garoto-lixo:
    description: 'A Portuguese game with walls painted in the backdrop and found by colour, and instructions on a sprite.'
    fail:
      start-screen: 'The button only hides the instructions: rats, keys and sadness all run from the green flag.'
      rats-speed-up: 'A speed variable rises, but rats always move 2 steps.'
      inventory-carries-over: 'Each level sets both counts to 0.'
    either: {}
    bonus: []
  vuilnisjongen:
    description: 'A Dutch game driven by backdrop hats, with duplicated rats, cloned crates, a list for the inventory and a rising sadness bar for health.'
    fail:
      home-needs-garbage: 'Home ends the round with nothing picked up.'
      chocolate-speeds-up: 'The bar is spent and sets a speed variable that the keys never use.'
      rats-random-spawn: 'The three rats always start at the same three places.'
    either: {}
    bonus: []
  alley-run:
    description: 'Duplicated rats run on vertical tracks between two pipes, and picked-up clones move to a tray at the bottom.'
    fail:
      health-shown: 'The health variable is never shown.'
      bottle-pauses-rats: 'The bottle is spent, but the wait is in a script of its own and the rats run on.'
      rats-random-move: 'Rats only go up and down, on every level.'
    either: {}
    bonus: []
  smieciarz:
    description: 'A Polish state machine with a world-speed variable, rats that walk to random waypoints, Big Ben as a costume of theirs, and litter clones that queue in a tray.'
    fail:
      sadness: 'Health falls by 3 from 100 and is tested for exactly 0, so it goes negative and the game never ends.'
      three-rats: 'The loop makes only two rats besides Big Ben.'
      sound: 'There are sound effects but no music.'
    either: {}
    bonus: []
  garbage-boy-v5:
    description: 'Five wandering clones, one upright wall and two buttons beside shown counts.'
    fail:
      wasd: 'W moves down and S moves up.'
      rat-kills: 'Touching a rat only says "ouch!" and play goes on.'
      next-level: 'A new level starts, but its number is never shown.'
    either: {}
    bonus: []
