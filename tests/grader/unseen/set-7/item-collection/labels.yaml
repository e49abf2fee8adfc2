# Model-labelled from the assignment page alone, with no sight of the grader or the sample.
games:
  pearl-diver:
    description: Fifteen duplicated sprites with wait-until scripts, after a spoken introduction; saved after a
      loss.
    fail: {}
    either: {}
    bonus:
      - screen-wrap
  weltraum:
    description: German; a title screen wants space, a rocket follows the mouse, clones fill the stage and three
      lives are lost one at a time.
    fail: {}
    either: {}
    bonus:
      - health
  coin-game-not-done:
    description: 'Unfinished: key hats, three coins and one harmless ghost.'
    fail:
      danger-game-over: 'The ghost does nothing: its check lies loose.'
      faces-direction: The player never turns.
      five-items: There are three coins.
      win-message: There is none.
      five-still-dangers: There are none.
      five-moving-dangers: There is only one ghost.
      countdown: The time variable is never used.
      timeout-loses: There is no clock.
      sound-danger: There is none.
      sound-lose: There is none.
      sound-win: There is none.
      danger-ends-game: Nothing ever ends play.
    either:
      random-placement: The coins are random, but there are no still dangers to place.
    bonus: []
  jogo-do-besouro:
    description: 'Unfinished, in Portuguese: turn-and-go steering, cloned gems and red thorns found by colour; no
      clock, moving dangers, win or sounds.'
    fail:
      win-message: Nothing happens after the last gem.
      five-moving-dangers: No danger moves.
      countdown: There is no clock.
      timeout-loses: There is no clock.
      sound-collect: No sound is ever played.
      sound-danger: No sound is ever played.
      sound-lose: No sound is ever played.
      sound-win: No sound is ever played.
    either: {}
    bonus: []
  cheese-chase:
    description: WASD with a costume for each direction, duplicated cheese and traps, and cloned cats.
    fail:
      random-placement: The traps are always in the same places.
      win-message: It comes at five of the six cheeses.
      five-moving-dangers: Only three cats move.
    either: {}
    bonus:
      - directional-costumes
  zombie-candy:
    description: Clones throughout, after a spoken countdown; the player checks for dangers and the clock.
    fail:
      faces-direction: The player never turns or changes costume.
      danger-game-over: Stop all straight after say erases the Game Over bubble.
      sound-win: The winning sound lies loose.
    either: {}
    bonus:
      - walls
  space-gems-v3:
    description: Duplicated crystals, cloned rocks and falling meteors, with the endings on backdrops; saved in
      mid-game.
    fail:
      count-starts-zero: The score is never reset.
      five-still-dangers: There are only three still rocks.
      timeout-loses: Nothing happens when the time reaches 0.
    either:
      sound-danger: A hit plays only the losing sound, which may count for both.
    bonus: []
  pszczola:
    description: Polish; cloned apples and thorns and five duplicated bouncing balls.
    fail:
      count-label: The count is not shown.
      danger-ends-game: After Game Over the player moves and collects as before.
      countdown: The time falls by 2 a second.
    either: {}
    bonus: []
