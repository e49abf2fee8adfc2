# Model-labelled from the assignment page alone, with no sight of the grader or the sample.
games:
  reef-diver:
    description: 'Tidy: polled arrows, three clone makers, a clock on the stage and a banner sprite with two costumes.'
    fail: {}
    either: {}
    bonus: [walls]
  orbit-salvage:
    description: 'Strong student: a turn-and-thrust ship that wraps, one sprite whose clones are pods, mines and comets by a private variable, a phase variable, a hull bar and the built-in timer.'
    fail: {}
    either: {}
    bonus: [screen-wrap, health, explosion]
  untitled-4:
    description: 'Beginner: thirteen duplicated sprites with default names, key hats and speech bubbles.'
    fail:
      faces-direction: 'The player never turns or changes costume.'
      five-moving-dangers: 'Only two dangers move.'
      sound-win: 'Winning has no sound; only the last coin pops, as every coin does.'
    either: {}
    bonus: []
  ardilla-y-bellotas:
    description: 'In Spanish: a button to start, a costume for each direction, a second variable for the acorns left, and endings as backdrops.'
    fail:
      random-placement: 'The cacti stand at the same five typed places on every run; only the acorns are random.'
      count-starts-zero: 'Nothing sets bellotas to 0: it starts at the saved 2 and carries over between runs.'
      timeout-loses: 'At 0 the clock just stops and play goes on, with no message.'
    either:
      sound-lose: 'The losing sound plays after a danger, but losing on time cannot be reached.'
    bonus: [directional-costumes]
  maus-und-kaese:
    description: 'In German: the mouse chases the pointer, everything else is cloned, and the ending is a large shown variable.'
    fail:
      count-label: 'The count is kept in Käse, but its monitor is never shown.'
      countdown: 'Zeit falls by 1 every half second.'
      sound-collect: 'Collecting is silent.'
    either: {}
    bonus: []
  zombie-candy:
    description: 'WASD in four separate loops with wrapping edges, cloned sweets and zombies, duplicated graves and a sprite for each ending.'
    fail:
      win-message: 'There are eight sweets but the win comes with the sixth.'
      five-still-dangers: 'Only three graves stay put.'
      danger-ends-game: 'After a danger GAME OVER shows, but the player still moves and collects and the clock runs on.'
    either: {}
    bonus: [screen-wrap]
  chasse-aux-etoiles:
    description: 'In French: asks for a name first, keeps nearly all the rules in the rocket, with duplicated stars and cloned dangers.'
    fail:
      player-moves: 'The block for down is an unedited copy of the one for up, so the rocket can never go down.'
      danger-game-over: 'After a danger, say "Game Over" comes just before stop all, so it is never seen.'
      five-items: 'There are only four stars.'
    either:
      win-message: 'It works, but with no way down it is reached only by taking the stars from lowest to highest.'
      sound-win: 'It works, but with no way down it is reached only by taking the stars from lowest to highest.'
    bonus: []
  grid-miner:
    description: 'Strong student: tile-by-tile movement, cells dealt from a list, collisions by distance, one broadcast tick for the patrols, three lives and an hourglass gem.'
    fail:
      collect-item: 'The count is raised inside the shrinking loop, so every item adds 4.'
      sound-danger: 'Hitting lava or a beetle makes no sound.'
      sound-lose: 'start sound comes just before stop all, which cuts it.'
    either: {}
    bonus: [extra-time, walls, health]
