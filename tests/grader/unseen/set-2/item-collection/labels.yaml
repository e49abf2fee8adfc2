# Model-labelled from the assignment page alone, with no sight of the grader or the sample.
games:
  star-miner:
    description: 'Tidy. Clones for everything, a wrapping ship that explodes, and a sign sprite that ends the game.'
    bonus: [screen-wrap, explosion]
  tesouro:
    description: 'Portuguese. WASD with four pictures, three lives in a bar, clamped edges, a state variable and spoken endings.'
    bonus: [walls, health, directional-costumes]
  cheese-bug:
    description: 'A young student duplicated every sprite by hand. The endings are backdrops.'
    fail:
      random-placement: 'Items and traps are in the same places on every run.'
      faces-direction: 'The player always faces right.'
      five-moving-dangers: 'Only 3 dangers move.'
  deep-dive:
    description: 'A PLAY button, a fish that swims to the mouse, and a clock worked out from the timer.'
    fail:
      count-label: 'The count is hidden and never shown.'
      sound-collect: 'The pearl has a sound but never plays it.'
      sound-win: 'Winning is silent.'
  muntjes:
    description: 'Dutch. Turn-and-go steering; one sprite makes both kinds of danger, told apart by a private variable.'
    fail:
      win-message: 'The win comes at 5 of the 8 coins.'
      five-still-dangers: 'Only 3 dangers stay put.'
      countdown: 'The clock falls by 2 a second.'
  gem-rush:
    description: 'Key hats with pictures for each direction; a list-free win test with a second variable; a clock item adds time.'
    fail:
      count-starts-zero: 'The count is never reset, so a second game carries on from the first.'
      danger-ends-game: 'Play goes on after Game Over.'
      timeout-loses: 'Nothing happens when the time reaches 0.'
    bonus: [extra-time, directional-costumes]
  yildiz:
    description: 'Turkish. The player does all the ending with speech; coins and gems are clones.'
    fail:
      danger-game-over: 'After a danger, the message is said just before stop all, so it is never seen.'
      five-items: 'There are only 4 items.'
  fishy-fishy:
    description: 'Clumsy copy and paste in the steering; a sign sprite; a second variable counts what is left.'
    fail:
      player-moves: 'The up arrow turns the fish but does not move it.'
      collect-item: 'An item never vanishes, and the count rises on every frame of touching.'
      sound-danger: 'Hitting a danger is silent.'
      sound-lose: 'Losing is silent, by a danger or by the clock.'
    either:
      win-message: 'You win! comes once every item has been touched, but no item is ever taken away, which collect-item names.'
