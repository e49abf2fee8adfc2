# Model-labelled from the assignment page alone, with no sight of the grader or the sample.
games:
  cheese-run:
    description: Ordinary and correct. Polled arrows, three cloned sprites, endings as backdrops.
  copy-paste:
    description: Ordinary and clumsy. Duplicated sprites, WASD key hats, gliding bees, endings in bubbles followed by stop all.
    fail:
      faces-direction: The player never turns or changes costume.
      five-moving-dangers: Only three dangers move.
  treasure:
    description: Ordinary. One big loop in the player, a costume for each direction, dangers that patrol up and down.
    fail:
      danger-game-over: After a danger, Game Over is said just before stop all, which erases it. The timeout says it properly.
      win-message: The win comes at the sixth of seven items.
    bonus: [directional-costumes]
  jeu-de-souris:
    description: Ordinary, in French. The player follows the mouse, and a banner sprite shows the endings.
    fail:
      count-label: The count's monitor is hidden.
      countdown: The time falls by 1 every two seconds.
      sound-win: The fanfare is started just before stop all, which cuts it.
  one-sprite-world:
    description: Unusual and correct. One sprite is every item and danger, dealt from a list onto a grid. Turn-and-go, three hit points, a clock from the timer, the ending in a shown variable, and no stop all.
    bonus: [health, screen-wrap]
  red-is-dead:
    description: Unusual. Still dangers are pen stamps, all dangers are sensed by colour, and the moving ones follow a sine of the timer. Endings are thought bubbles.
    fail:
      five-items: There are four items.
      timeout-loses: The clock stops at 0 and the test is for less than 0, so nothing happens.
    bonus: [explosion]
  snake-steps:
    description: Unusual. It asks for a name first; the player keeps going the way last chosen; a state variable ends play and names the backdrop; a list counts what is left.
    fail:
      count-starts-zero: The count is never reset, so a second game begins with the first one's.
      five-still-dangers: Only three dangers stay put.
    either:
      sound-danger: A hit has no sound of its own, but the losing sound follows at once.
    bonus: [directional-costumes, walls, extra-time]
  ice-rink:
    description: Unusual. The player slides with momentum; items of two worths lie in a ring; one sprite is both kinds of danger; a bystander speaks the endings.
    fail:
      random-placement: The items lie in the same ring on every run. Only the dangers are placed at random.
      danger-ends-game: Game Over stops only its own script, so the player goes on moving and collecting.
    bonus: [points-label, item-values]
