# Model-labelled from the assignment page alone, with no sight of the grader or the sample.
games:
  hitbox-drift:
    description: A logo, a title and a spoken introduction; an unseen hit box with momentum and a picture that follows it; a pen health bar; a clone for each inventory slot; saved after a lost game.
  grid-cymraeg:
    description: In Welsh. Everything hops on a grid, walls are a list and are stamped, backdrop hats run the levels, Big Ben is a clone of the rat, health is a costume and the music is notes.
  stamp-engine:
    description: In Basque. One sprite is the player and stamps everything else from lists. Collisions are arithmetic, and the stage takes the inventory clicks.
  glide-taka:
    description: In Swahili. The title is a curtain sprite that also wears health down; rats and Big Ben move in short glides.
    fail:
      obstacles: The walls stop Garbage Boy, but rats glide through them.
      rats-random-spawn: Rats start at the same four places, from a list. The random block lies loose.
      chocolate-speeds-up: The chocolate makes him faster but is never spent.
  timer-hats:
    description: A timer hat wears health down, key hats hold loops, litter glides into the inventory beside a list, and a harmless fly circles the can.
    fail:
      sadness: Health falls from 100 in threes and is tested for exactly 0, so the game never ends.
      rats-speed-up: The speed is raised at home and set back to 2 as the level is set up.
      inventory-carries-over: Each level empties the inventory.
  painted-walls:
    description: In Estonian, with default sprite names. The title's words are paths, the walls are a colour in the backdrop, home needs both pieces, and rats roam from level 3.
    fail:
      start-screen: Health runs down behind the title, and the game is lost there if the button is not pressed.
      big-ben: Big Ben follows the mouse pointer, not Garbage Boy.
      bottle-pauses-rats: The bottle is spent, but the freeze is undone before its wait, so rats never stop.
      sound: There are effects, but nothing sends the message that starts the music.
  park-story:
    description: Asks for a name after the button and greets the player. A drifting cloud holds the music and the sadness; litter clones become the inventory.
    fail:
      terminal-look: A bright park and a cream title with dark lettering.
      home-needs-garbage: The test is "not trash < 0", so home works with nothing picked up.
      next-level: A new level starts, but its number is never shown.
      rats-random-move: Rats keep to vertical tracks on every level. The roaming blocks lie loose.
  tick-loop:
    description: The stage broadcasts a tick each frame, keys are custom block inputs, and the level and the inventory are joined text.
    fail:
      wasd: S does nothing; down is on X.
      health-shown: Health is in a hidden variable and nothing shows it.
      three-rats: The spawning loop stops one early, so there are two rats besides Big Ben.
      pick-up: Garbage is counted once but stays on the stage.
