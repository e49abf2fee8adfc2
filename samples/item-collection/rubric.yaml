# yaml-language-server: $schema=../../docs/rubric.schema.json
version: 1
title: Item Collection

roles:
  player: { is: steered }
  time: { is: clock }
  item: { is: pickup, besides: time }
  danger: { is: danger }
  count: { is: counter, of: item }

items:
  - id: player-moves
    title: The player can be steered left, right, up and down
    points: 2
    check: moves-freely
    hint:
      - Try each of the four directions yourself.
      - x is left and right, and y is down and up. Left and down are the minus sides.

  - id: count-label
    title: A variable that counts collected items is shown on the stage
    points: 2
    check:
      is-shown: { variable: count }
    hint:
      - Tick the box beside the variable in the palette.
      - Does a "hide variable" block run when the game starts?

  - id: random-placement
    title: Items and still dangers start in other places on each run
    points: 2
    check:
      starts-at-random: { of: item, still: danger }
    needs: [collect-item]
    hint:
      - Send each of them to a random place when the game starts.
      - Check every copy of a sprite. Each needs its own random place.

  - id: collect-item
    title: Touching an item makes it vanish and raises the count by 1, once
    points: 2
    check:
      on-contact:
        with: item
        expect: [vanishes, changes: { variable: count, by: 1, or-varied: true }]
    hint:
      - Look at what happens inside "if touching".
      - While two sprites touch, a loop sees the touch again and again. A hidden sprite touches nothing.

  - id: danger-game-over
    title: Touching a danger brings a "Game Over" message
    points: 2
    check:
      on-contact:
        with: danger
        to-the-end: true
        expect: [message: { meaning: game-over }]
    hint:
      - The message must stay long enough to be read, and "stop all" wipes speech bubbles.
      - Which "say" block waits before the next block runs?

  - id: faces-direction
    title: The player turns, or changes costume, to match the way it moves
    kind: required
    check:
      faces-its-way: { of: player }
    needs: [player-moves]
    hint:
      - Point the player, or switch its costume, for each key.
      - A sprite whose rotation style is "don't rotate" never shows a turn.

  - id: count-starts-zero
    title: The count is 0 after every green flag
    kind: required
    check:
      starts-at: { variable: count, value: 0, always: true, after: item }
    hint:
      - A variable keeps its value from the last game unless you set it.
      - A variable keeps its last value until a block sets it.

  - id: five-items
    title: At least 5 items are on the stage
    kind: required
    check:
      how-many: { of: item, at-least: 5 }
    needs: [collect-item]
    hint:
      - Make more clones or copies of your item.
      - Copies that stand in the very same place look like one.

  - id: win-message
    title: Taking the last item, and no earlier one, brings "You win!"
    kind: required
    check:
      on-collecting-all:
        of: item
        not-before: true
        expect: [message: { meaning: win }]
    needs: [collect-item]
    hint:
      - Compare the count with how many items there are.
      - Count your items, and compare that with the number in your test.

  - id: five-still-dangers
    title: At least 5 dangers stay put
    kind: required
    check:
      how-many: { of: danger, that: still, at-least: 5 }
    needs: [danger-game-over]
    hint:
      - Make more clones or copies of a danger that does not move.
      - A thing is only a danger if touching it does harm.

  - id: five-moving-dangers
    title: At least 5 dangers move
    kind: required
    check:
      how-many: { of: danger, that: moving, at-least: 5 }
    needs: [danger-game-over]
    hint:
      - Make more clones or copies of a danger that moves.
      - A "move" block must be inside a loop to keep a danger going.

  - id: danger-ends-game
    title: After Game Over, play has stopped
    kind: required
    check:
      on-contact: { with: danger, to-the-end: true, expect: [stops: { clock: true }] }
    needs: [danger-game-over]
    hint:
      - What stops the player, the dangers and the clock?
      - '"stop this script" leaves all the other scripts running.'

  - id: countdown
    title: A time variable starts at 10, or another number, and falls by 1 a second
    kind: required
    check:
      counts-down: { variable: time }
    hint:
      - Look at the wait in the loop that counts down.
      - Each turn of the loop should take one second and take off one.

  - id: timeout-loses
    title: Time reaching 0 with items left brings "Game Over"
    kind: required
    check:
      on-time-up: { expect: [message: { meaning: game-over }] }
    needs: [countdown]
    hint:
      - What happens after the countdown's loop?
      - Which "say" block waits before the next block runs?

  - id: sound-collect
    title: A sound plays on collecting
    kind: required
    check:
      on-contact: { with: item, expect: sound }
    needs: [collect-item]
    hint:
      - Start a sound where the item is collected.
      - Blocks after "delete this clone" never run.

  - id: sound-danger
    title: A sound plays on hitting a danger
    kind: required
    check:
      on-contact: { with: danger, expect: sound }
    needs: [danger-game-over]
    hint:
      - '"stop all" also stops a sound that is still playing.'
      - '"start sound" goes straight on to the next block. Which sound block waits?'

  - id: sound-lose
    title: A sound plays on losing
    kind: required
    check:
      any-of:
        - on-time-up: { expect: sound }
        - on-contact: { with: danger, to-the-end: true, expect: [sound: { at-least: 2 }] }
    needs: [timeout-loses, countdown]
    hint:
      - There are two ways to lose. And "stop all" also stops a sound that is still playing.
      - Running out of time is losing too.

  - id: sound-win
    title: A sound plays on winning
    kind: required
    check:
      on-collecting-all: { of: item, expect: sound }
    needs: [win-message, collect-item]
    hint:
      - '"stop all" also stops a sound that is still playing.'
      - '"start sound" goes straight on to the next block. Which sound block waits?'

  - id: extra-time
    title: Some item adds time
    kind: bonus
    check:
      something-raises: { variable: time, besides: danger }

  - id: screen-wrap
    title: Leaving one edge brings the player in at the opposite one
    kind: bonus
    check: wraps-around

  - id: walls
    title: The player is kept wholly on the stage at an edge
    kind: bonus
    check: stays-on-stage

  - id: health
    title: There is a health bar, or hit points
    kind: bonus
    check:
      has-hit-points: { against: danger }

  - id: directional-costumes
    title: The player has a picture for each direction
    kind: bonus
    check:
      faces-its-way: { of: player, by-costume: true }

  - id: explosion
    title: An explosion appears on hitting a danger
    kind: bonus
    check:
      on-contact: { with: danger, any: true, expect: new-picture }

  - id: points-label
    title: A label shows points rather than a plain count
    kind: bonus
    check:
      differ-in-worth: { of: item, variable: count, shown: true }

  - id: item-values
    title: Items differ in worth
    kind: bonus
    check:
      differ-in-worth: { of: item, variable: count }

  - id: levels
    title: Later levels have more dangers
    kind: bonus
    check:
      more-after-collecting: { after: item }
