version: 1
title: Fruit Catching

items:
  - id: c1
    title: A caught apple adds 5 to the score, and caught bananas add 8
    points: 2

  - id: c2
    title: Each step changes the apple's y by -5 and the bananas' y by -7
    points: 2

  - id: c3
    title: An apple that reaches the red line says "Game over!" for 1 second, and the game ends
    points: 3

  - id: c4
    title: Bananas that reach the red line say "-8" for 1 second, and the score drops by 8
    points: 3

  - id: c5
    title: The clock counts down from 30 to 0, one each second
    points: 2

  - id: c6
    title: There are never two apples or two bunches of bananas in the air
    points: 1

  - id: c7
    title: Both fruits have size 50%
    points: 2

  - id: c8
    title: Both fruits start at a random x and at y = 170
    points: 2

  - id: c9
    title: Both fruits fall straight down
    points: 2

  - id: c10
    title: At 0 the bowl says "Ende!" for 1 second, and then the game ends
    points: 3

  - id: c11
    title: A caught fruit changes the score, goes back to a random x at y = 170 and falls again
    points: 3

  - id: c12
    title: The bowl starts at (0, -145), and the left and right arrows move it sideways by 10
    points: 3

  - id: c13
    title: The bananas hide for 1 second before they fall, at the start and after each "-8"
    points: 4
