# Model-labelled from the assignment page alone, with no sight of the grader or the sample.
games:
  star-sweeper:
    description: Tidy clones, a title that waits for space, polled arrows, a shield bar with a grace period and
      a banner sprite.
    bonus:
      - walls
      - health
      - explosion
  abeja-y-flores:
    description: Spanish. Duplicated sprites, key hats, ending backdrops, and a clock that turns up after four seconds
      and need not be taken.
    bonus:
      - screen-wrap
      - extra-time
  cheese-game:
    description: A young student with default names and duplicated sprites. The player runs after the mouse pointer
      and says the endings.
    fail:
      random-placement: The cheeses and traps were dragged into place and never move.
      five-moving-dangers: Only three ghosts move.
      sound-win: The winning sound is started just before stop all, which cuts it off.
    bonus: []
  perlentaucher:
    description: German. WASD with a costume for each direction, clones, a hidden count of the pearls left and a
      sign sprite.
    fail:
      count-starts-zero: Perlen is never set to 0, so it carries on from the last game.
      timeout-loses: When Luft reaches 0 nothing happens and play goes on.
    bonus:
      - directional-costumes
  gem-rocket:
    description: Turn-and-go steering, a clock worked out from the built-in timer, clones, a state variable and
      endings said by the rocket.
    fail:
      count-label: The gems variable is unticked, so it is never shown.
      win-message: There are six gems, but the win comes at the fifth.
      sound-collect: Taking a gem is silent.
    bonus:
      - screen-wrap
  panier-de-pommes:
    description: French. Asks for a name first. Clones, polled arrows, and speech bubbles for the endings.
    fail:
      faces-direction: Léa slides about with one costume and never turns.
      danger-game-over: After a danger, say Game Over comes just before stop all, which erases it.
      five-still-dangers: There are only three fires.
    bonus: []
  ninja-coins:
    description: A PLAY button, gold and silver clones worth different points beside a plain count, and one sprite
      whose clones are both kinds of danger. Game Over is hand-drawn.
    fail:
      danger-ends-game: After a danger Game Over shows, but the ninja still moves and collects and the clock runs
        on.
      countdown: The timer falls by 1 every half second.
    bonus:
      - walls
      - points-label
      - item-values
  neko-to-sakana:
    description: Japanese. The original sprites stay in play beside their clones, and a variable is shown for the
      ending.
    fail:
      player-moves: The down arrow was copied from the up arrow and also moves up.
      five-items: There are only four fish.
      sound-lose: 'There is no losing sound: running out of time is silent, and a danger has only its own bump.'
    bonus:
      - screen-wrap
  robo-baterias:
    description: Portuguese. Three hearts drawn as costumes, and a second level with more dangers and a fresh clock.
      The win comes after the second level.
    fail:
      collect-item: The count is raised inside the shrinking loop, so each battery adds 4.
      sound-danger: 'Hits are silent: the crash sound is never played, and the losing tune comes only a second after
        the last life.'
    bonus:
      - health
      - levels
  pingwin:
    description: Polish. A list of hole positions, sharks that circle by trigonometry, a custom block for each step,
      and instructions that wait for a click.
    fail:
      random-placement: The fish are scattered, but the holes come from a fixed list and are the same on every run.
      win-message: The winning words are said just before stop all, which erases them.
    bonus: []
