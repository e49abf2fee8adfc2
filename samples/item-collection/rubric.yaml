version: 1
title: Item Collection

items:
  - id: player-moves
    title: The player can be steered left, right, up and down
    points: 2
    hint: Try each of the four directions yourself.

  - id: count-label
    title: A variable that counts collected items is shown on the stage
    points: 2
    hint: Tick the box beside the variable in the palette.

  - id: random-placement
    title: Items and still dangers start in other places on each run
    points: 2
    hint: Send each of them to a random place when the game starts.

  - id: collect-item
    title: Touching an item makes it vanish and raises the count by 1, once
    points: 2
    hint: Look at what happens inside "if touching".

  - id: danger-game-over
    title: Touching a danger brings a "Game Over" message
    points: 2
    hint: The message must stay long enough to be read, and "stop all" wipes speech bubbles.

  - id: faces-direction
    title: The player turns, or changes costume, to match the way it moves
    kind: required
    hint: Point the player, or switch its costume, for each key.

  - id: count-starts-zero
    title: The count is 0 after every green flag
    kind: required
    hint: A variable keeps its value from the last game unless you set it.

  - id: five-items
    title: At least 5 items are on the stage
    kind: required
    hint: Make more clones or copies of your item.

  - id: win-message
    title: Taking the last item, and no earlier one, brings "You win!"
    kind: required
    hint: Compare the count with how many items there are.

  - id: five-still-dangers
    title: At least 5 dangers stay put
    kind: required
    hint: Make more clones or copies of a danger that does not move.

  - id: five-moving-dangers
    title: At least 5 dangers move
    kind: required
    hint: Make more clones or copies of a danger that moves.

  - id: danger-ends-game
    title: After Game Over, play has stopped
    kind: required
    hint: What stops the player, the dangers and the clock?

  - id: countdown
    title: A time variable starts at 10, or another number, and falls by 1 a second
    kind: required
    hint: Look at the wait in the loop that counts down.

  - id: timeout-loses
    title: Time reaching 0 with items left brings "Game Over"
    kind: required
    hint: What happens after the countdown's loop?

  - id: sound-collect
    title: A sound plays on collecting
    kind: required
    hint: Start a sound where the item is collected.

  - id: sound-danger
    title: A sound plays on hitting a danger
    kind: required
    hint: '"stop all" also stops a sound that is still playing.'

  - id: sound-lose
    title: A sound plays on losing
    kind: required
    hint: There are two ways to lose. And "stop all" also stops a sound that is still playing.

  - id: sound-win
    title: A sound plays on winning
    kind: required
    hint: '"stop all" also stops a sound that is still playing.'

  - id: extra-time
    title: Some item adds time
    kind: bonus

  - id: screen-wrap
    title: Leaving one edge brings the player in at the opposite one
    kind: bonus

  - id: walls
    title: The player is kept wholly on the stage at an edge
    kind: bonus

  - id: health
    title: There is a health bar, or hit points
    kind: bonus

  - id: directional-costumes
    title: The player has a picture for each direction
    kind: bonus

  - id: explosion
    title: An explosion appears on hitting a danger
    kind: bonus

  - id: points-label
    title: A label shows points rather than a plain count
    kind: bonus

  - id: item-values
    title: Items differ in worth
    kind: bonus

  - id: levels
    title: Later levels have more dangers
    kind: bonus
