# yaml-language-server: $schema=../../docs/rubric.schema.json
version: 1
title: Fruit Catching

roles:
  bowl: { is: steered }
  apple: { is: falling, step: 5, worth: 5, called: [apple, apfel] }
  bananas: { is: falling, step: 7, worth: 8, called: [banana, banane], besides: apple }
  score: { is: counter, of: [apple, bananas] }
  time: { is: clock }

items:
  - id: c1
    title: A caught apple adds 5 to the score, and caught bananas add 8
    points: 2
    parts:
      - title: Catching the apple adds the right amount
        points: 1
        check:
          on-contact: { with: apple, expect: [changes: { variable: score, by: 5 }] }
      - title: Catching the bananas adds the right amount
        points: 1
        check:
          on-contact: { with: bananas, expect: [changes: { variable: score, by: 8 }] }
    needs: [c9]
    hint: Look at what happens when a fruit touches the bowl, and how often it happens.

  - id: c2
    title: Each step changes the apple's y by -5 and the bananas' y by -7
    points: 2
    parts:
      - title: The step of the apple is right
        points: 1
        check:
          falls: { of: apple, step: 5 }
      - title: The step of the bananas is right
        points: 1
        check:
          falls: { of: bananas, step: 7 }
    hint: Look at the number in "change y by", and at how many scripts move the fruit.

  - id: c3
    title: An apple that reaches the red line says "Game over!" for 1 second, and the game ends
    points: 3
    parts:
      - title: It says "Game over!"
        points: 1
        check:
          on-landing: { of: apple, expect: [message: { meaning: game-over }] }
      - title: It says so for 1 second
        points: 1
        check:
          on-landing: { of: apple, expect: [message: { meaning: game-over, seconds: 1 }] }
      - title: The game ends
        points: 1
        check:
          on-landing: { of: apple, expect: [stops] }
    needs: [c9]
    hint: The red line is a colour that a sprite can touch.

  - id: c4
    title: Bananas that reach the red line say "-8" for 1 second, and the score drops by 8
    points: 3
    parts:
      - title: They say "-8"
        points: 1
        check:
          on-landing: { of: bananas, expect: [message: { words: '-8' }] }
      - title: They say so for 1 second
        points: 1
        check:
          on-landing: { of: bananas, expect: [message: { words: '-8', seconds: 1 }] }
      - title: The score drops by 8
        points: 1
        check:
          on-landing: { of: bananas, expect: [changes: { variable: score, by: -8 }] }
    needs: [c9]
    hint: The red line is a colour that a sprite can touch.

  - id: c5
    title: The clock counts down from 30 to 0, one each second
    points: 2
    parts:
      - title: It starts at 30
        points: 1
        check:
          starts-at: { variable: time, value: 30 }
      - title: It goes down to 0, one a second
        points: 1
        check:
          counts-down: { variable: time }
    hint: Each turn of the loop should take one second and take off one.

  - id: c6
    title: There are never two apples or two bunches of bananas in the air
    points: 1
    check:
      - any-of: [falls: { of: apple }, falls: { of: bananas }]
      - how-many: { of: apple, at-least: 0, at-most: 1 }
      - how-many: { of: bananas, at-least: 0, at-most: 1 }
    hint: This game needs no clones.

  - id: c7
    title: Both fruits have size 50%
    points: 2
    parts:
      - title: The size of the apple is 50%
        points: 1
        check:
          has-size: { of: apple, size: 50 }
      - title: The size of the bananas is 50%
        points: 1
        check:
          has-size: { of: bananas, size: 50 }
    hint: Set the size when the game starts.

  - id: c8
    title: Both fruits start at a random x and at y = 170
    points: 2
    parts:
      - title: The start of the apple is right
        points: 1
        check:
          - starts-at-random: { of: apple }
          - appears-at: { of: apple, y: 170, first: true }
      - title: The start of the bananas is right
        points: 1
        check:
          - starts-at-random: { of: bananas }
          - appears-at: { of: bananas, y: 170, first: true }
    hint: Which block picks a new number each time it runs?

  - id: c9
    title: Both fruits fall straight down
    points: 2
    parts:
      - title: The fall of the apple is straight
        points: 1
        check:
          falls: { of: apple, straight: true }
      - title: The fall of the bananas is straight
        points: 1
        check:
          falls: { of: bananas, straight: true }
    hint: Falling changes y again and again, and leaves x alone.

  - id: c10
    title: At 0 the bowl says "Ende!" for 1 second, and then the game ends
    points: 3
    parts:
      - title: The bowl says "Ende!"
        points: 1
        check:
          on-time-up: { expect: [message: { words: Ende, by: bowl }] }
      - title: It says so for 1 second
        points: 1
        check:
          on-time-up: { expect: [message: { words: Ende, seconds: 1 }] }
      - title: Then the game ends
        points: 1
        check:
          on-time-up: { by-the-clock: true, expect: stops }
    needs: [c5]
    hint: Say it first, and only then stop.

  - id: c11
    title: A caught fruit changes the score, goes back to a random x at y = 170 and falls again
    points: 3
    parts:
      - title: Catching the apple changes the score
        points: 0.5
        check:
          on-contact: { with: apple, expect: [changes: { variable: score, by: up }] }
      - title: Catching the bananas changes the score
        points: 0.5
        check:
          on-contact: { with: bananas, expect: [changes: { variable: score, by: up }] }
      - title: Catching the apple leads back to a random x at y = 170
        points: 0.5
        check:
          on-contact: { with: apple, expect: [falls-again: { y: 170, new-x: true }] }
      - title: Catching the bananas leads back to a random x at y = 170
        points: 0.5
        check:
          on-contact: { with: bananas, expect: [falls-again: { y: 170, new-x: true }] }
      - title: Catching the apple leads to a new fall
        points: 0.5
        check:
          on-contact: { with: apple, expect: falls-again }
      - title: Catching the bananas leads to a new fall
        points: 0.5
        check:
          on-contact: { with: bananas, expect: falls-again }
    needs: [c9]
    hint: The test for touching the bowl belongs inside the loop.

  - id: c12
    title: The bowl starts at (0, -145), and the left and right arrows move it sideways by 10
    points: 3
    parts:
      - title: It starts at x = 0, y = -145
        points: 1
        check:
          starts-at-place: { of: bowl, x: 0, y: -145 }
      - title: The arrows move it, and only sideways
        points: 1
        check:
          - moves-with-keys: { keys: { left arrow: left, right arrow: right } }
          - moves-only-sideways
      - title: It moves 10 steps at a time
        points: 1
        check:
          moves-with-keys: { keys: { left arrow: left, right arrow: right }, step: 10 }
    hint: Left is the minus side of x.

  - id: c13
    title: The bananas hide for 1 second before they fall, at the start and after each "-8"
    points: 4
    parts:
      - title: They wait 1 second at the start
        points: 1
        check:
          waits-at-start: { of: bananas, seconds: 1 }
      - title: They are hidden meanwhile
        points: 1
        check:
          waits-at-start: { of: bananas, seconds: 1, hidden: true }
      - title: They hide after a "-8"
        points: 1
        check:
          on-landing: { of: bananas, expect: [hides] }
      - title: They stay hidden for 1 second
        points: 1
        check:
          on-landing: { of: bananas, expect: [hides: { seconds: 1 }] }
    needs: [c9]
    hint: Hide, wait and show. It is needed in two places.
