# Model-labelled from the assignment page alone, with no sight of the grader or the sample.
games:
  alley-run:
    description: Ordinary and tidy. Cloned rats and litter, polled keys, and a counter and an icon for each kind of litter.
  my-trash-game:
    description: Ordinary and clumsy. Three duplicated rats, key hats and default names. Home wants both pieces of litter.
    fail:
      rats-random-spawn: Each rat starts at the same fixed place every time.
      big-ben: There is no Big Ben.
      obstacles: The box stops Garbage Boy, but rats walk through it.
      sound: There are effects but no music.
  chico-basura:
    description: Ordinary, in Spanish. A health bar, and four cloned rats that roam from level 1.
    fail:
      home-needs-garbage: Home ends the round with nothing picked up.
      rats-speed-up: A speed variable rises each level, but the rats always move 3 steps.
      chocolate-speeds-up: The chocolate gives speed but is never spent.
      inventory-carries-over: Both counts are set to 0 at the start of every level.
  sunny-park:
    description: Ordinary. Walls are painted on the backdrop and sensed by colour, and a backdrop hat starts play.
    fail:
      terminal-look: The screens are cream, with dark lettering.
      sadness: Health falls by 0.7 and is tested for exactly 0, so it goes negative and the game never ends.
      wasd: Only the arrow keys move Garbage Boy.
      rats-random-move: Rats only go up and down, on every level.
  entity-kernel:
    description: >-
      Unusual. Rats, Big Ben, litter, home and the obstacle are all clones of one sprite. Collisions are by distance and
      coordinates, health and level share one line of text, the inventory is a list drawn as clones, and sound is notes and drums.
  tick-shell:
    description: >-
      Unusual. The stage broadcasts a tick that drives everything. Health is a row of hash marks, one sprite is both pieces
      of litter in turn, and the inventory is a shown list that is spent with two labelled buttons.
    fail:
      start-screen: The button only changes the backdrop. Rats move, keys work and health falls before it is pressed.
      three-rats: There are only two rats besides Big Ben.
      bottle-pauses-rats: The bottle is spent, but rats only slow to half speed.
  ice-alley:
    description: >-
      Unusual. Garbage Boy slides with momentum, health is a deadline on the timer shown as a row of cloned dots, and each
      piece of litter itself jumps to a row at the bottom, where it can be clicked.
    fail:
      rat-kills: Touching a rat says "Game over", but play carries on.
      next-level: A new level starts, but its number is never shown.
      big-ben: Big Ben turns up, but runs straight across and never homes in.
  night-shift:
    description: >-
      Unusual. The title is a sprite that covers the game, the level and the inventory counts are in bubbles, sadness counts
      up, and Big Ben is a short-lived clone of the rat sprite. Play goes from right to left.
    fail:
      health-shown: Sadness is kept in a variable that nothing shows.
      chocolate-speeds-up: The chocolate is spent and sets a boost variable, which movement never reads.
      rats-random-spawn: All three rats start at one fixed point and scatter from there.
