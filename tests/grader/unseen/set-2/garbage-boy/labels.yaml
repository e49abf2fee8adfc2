# Model-labelled from the assignment page alone, with no sight of the grader or the sample.
games:
  trash-exe:
    description: Tidy. A custom block for steps, rat clones on tracks and roaming from level 2, a wall sprite, a bar for health and two slots with counts. Home wants all the litter.
  menino-do-lixo:
    description: Portuguese. Three duplicated rats with x and y speeds, walls painted on the backdrop and sensed by colour, hearts as costumes, and bag icons that show only while one is held. One piece opens home.
  chico-basura:
    description: Spanish, bright and cheerful. Polled keys, roaming rat clones, plain variables, and a speech bubble at the end.
    fail:
      terminal-look: Every screen is pale yellow with purple lettering.
      rats-speed-up: Rats move 2 steps on every level.
      inventory-carries-over: Both counts are set to 0 at each new level.
      big-ben: There is no rat that chases.
  my-garbage-game:
    description: A beginner with default names. Key hats, two duplicated roaming rats and a chaser, and counts beside two buttons.
    fail:
      three-rats: There are only two rats besides Big Ben.
      obstacles: The walls stop the boy, but rats walk through them.
      chocolate-speeds-up: The click makes him faster but never spends the bar, so one bar serves for ever.
      sound: There are effects but no music.
  muelljunge:
    description: German, amber on black. Four duplicated rats, crate clones, a health bar drawn with the pen, and a shown list as the inventory with two buttons to spend from it.
    fail:
      rats-random-spawn: Each rat starts at its own fixed place every time.
      bottle-pauses-rats: The bottle is spent and sets a variable that no rat reads.
      next-level: A new level starts, but its number is never shown.
      sound: There is music but no sound effect.
  garcon-poubelle:
    description: French, pale blue on navy. Rat clones on vertical tracks, walls sensed by colour, and a chaser.
    fail:
      wasd: Only the arrow keys move him.
      health-shown: Health falls and ends the game, but is never shown.
      home-needs-garbage: Home starts the next level with nothing picked up.
      rats-random-move: Rats only go up and down, on every level.
  smieciarz:
    description: Polish. Five rat clones with x and y speeds, crate clones, a large readout for health and two buttons that are always there.
    fail:
      start-screen: 'The flag starts play too: he moves, rats run and health falls while the instructions and button are still up.'
      sadness: Health falls by 3 from 100 and the end tests for exactly 0, so it goes negative and play goes on.
      pick-up: Touched litter is counted once but stays on the stage.
      inventory: The counts are hidden and the two buttons look the same whatever he holds.
  gomi-boy:
    description: Japanese names. Three duplicated roaming rats, hearts as costumes and icons that show while an item is held.
    fail:
      rat-kills: Touching a rat only makes him say a word; play goes on.
      big-ben: The big rat turns up now and then but wanders at random and never heads for him.
      reach-home: Home waits for more than 2 pieces and there are only 2, so the round never ends.
    either:
      home-needs-garbage: Home does nothing without litter, but nothing with it either, as reach-home fails.
      next-level: The code is there, but reach-home fails.
      rats-speed-up: The code is there, but reach-home fails.
      inventory-carries-over: No second level can be reached, as reach-home fails.
