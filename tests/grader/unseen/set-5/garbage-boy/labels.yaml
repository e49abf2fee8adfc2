# Model-labelled from the assignment page alone, with no sight of the grader or the sample.
games:
  tidy-terminal:
    description: Correct. Cloned rats and litter, and two inventory slots that say their counts.
  three-copies:
    description: Three duplicated rats on vertical tracks. Litter moves to a row at the bottom.
    fail:
      rats-random-spawn: The rats are never placed at random.
      rats-random-move: The rats only go up and down, on every level.
      big-ben: There is no Big Ben.
      obstacles: There are no obstacles.
  chico-basura:
    description: Spanish names. Each litter sprite moves itself to the bag.
    fail:
      home-needs-garbage: Home works with nothing picked up.
      inventory-carries-over: A new level puts the bag's litter back on the street.
      bottle-pauses-rats: The bottle freezes the rats but is never spent.
      sound: There are effects but no music.
  sunny-park:
    description: Counters with buttons beside them. Home needs both pieces.
    fail:
      terminal-look: The screen is a pale park.
      rats-speed-up: Each level resets the speed just after it is raised.
      chocolate-speeds-up: The chocolate speeds him up but is never spent.
      obstacles: The fence stops the boy, but rats cross it.
  stamped-swarm:
    description: Correct. The rats and Big Ben live in lists and are stamped by one sprite. Boosts are timer deadlines.
  one-sprite:
    description: One sprite is the button and the boy, and its clones are all else. Collisions compare coordinates.
    fail:
      next-level: A new level starts, but its number is never shown.
      big-ben: There is no Big Ben.
      obstacles: There are no obstacles.
  tick-machine:
    description: The stage broadcasts a tick. Walls are sensed by colour, clicks are polled and litter glides to the bag.
    fail:
      sadness: Health falls past zero and the game goes on.
      rats-random-spawn: All the rats start on one random spot.
      big-ben: Big Ben follows the mouse pointer, not the boy.
  grid-alley:
    description: Everything hops on a grid, and speed is the wait between hops. The inventory is a list with two buttons.
    fail:
      health-shown: The health monitor is hidden.
      bottle-pauses-rats: The bottle freezes the rats for good.
      chocolate-speeds-up: The chocolate lengthens the wait between hops, so he gets slower.
