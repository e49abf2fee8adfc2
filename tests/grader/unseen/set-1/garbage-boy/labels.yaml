# Model-labelled from the assignment page alone, with no sight of the grader or the sample.
games:
  tidy-clones:
    description: Clones for rats and litter, a state variable, custom blocks, a health bar and icons with counts.
  chico-basura:
    description: Spanish. Duplicated sprites, backdrop events, walls by colour, health as heart costumes; one piece
      opens home.
  muelljunge:
    description: German. Pastel art, a list monitor as the inventory with two buttons beside it, crates and rats
      as clones.
    fail:
      terminal-look: Every screen is bright pastel with dark lettering.
      rats-speed-up: The speed rises with the level, but the start of each round sets it back to 2.
      inventory-carries-over: The list is emptied at the start of every round.
      sound: There is a pick-up effect but no music.
  my-game-final2:
    description: Default names, key hats, duplicated sprites and a fence in the middle.
    fail:
      wasd: Only the arrow keys move the player.
      three-rats: There are only two rats.
      big-ben: No rat homes in on the player.
      obstacles: The fence stops the player, but rats walk through it.
  gars-poubelle:
    description: French. Title and ending are covering sprites; rat clones run on vertical tracks; faded icons with
      counts.
    fail:
      sadness: Health falls, but it goes on below zero and the game never ends.
      home-needs-garbage: Home ends the round with nothing picked up.
      bottle-pauses-rats: The bottle is spent and sets a variable that no rat reads.
      rats-random-move: Rats only go up and down, on every level.
  gomi-boy:
    description: Japanese. Everything starts at the flag; rats are duplicates that pick a new heading every second
      or so.
    fail:
      start-screen: 'The button only changes the backdrop: rats, keys and sadness all run from the green flag.'
      health-shown: The health variable is never shown.
      chocolate-speeds-up: The click speeds the player up but never spends the chocolate.
      rats-random-spawn: Rats start at the same three places every time.
  menino-do-lixo:
    description: Portuguese. A shrinking sprite is the health meter, and each piece held is a clone in a row at
      the bottom.
    fail:
      rat-kills: A rat only makes the player say "Ai!"; play goes on and nothing is lost.
      pick-up: Garbage is counted once but stays on the stage.
      next-level: A new level starts, but its number is never shown.
      big-ben: The big rat turns up, but crosses the top in a straight line wherever the player is.
  smieciarz:
    description: Polish. Litter and rats are clones, walls are painted on the backdrop, and the two boost buttons
      are always on show.
    fail:
      wasd: A moves right and D moves left.
      reach-home: Home asks for more than four pieces and there are only four, so the round never ends.
      inventory: The counts are hidden, and the buttons look the same whether or not anything is held.
      obstacles: 'The walls are only paint: the player and the rats cross them.'
    either:
      home-needs-garbage: Home does nothing with or without garbage, because reach-home fails.
      next-level: The code is there but cannot be reached, because reach-home fails.
      rats-speed-up: The code is there but cannot be reached, because reach-home fails.
      inventory-carries-over: There is no next level to reach, because reach-home fails.
