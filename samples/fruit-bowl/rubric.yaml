# yaml-language-server: $schema=../../docs/rubric.schema.json
version: 1
title: Fruit Bowl
note: The task gives no points, so one point an item is Blockstage's own weighting. A teacher can change it.

roles:
  fruit: { is: falling }
  score: { is: counter, of: fruit }

items:
  - id: backdrop
    title: The stage has a picture
    points: 1
    check: has-backdrop
    hint:
      - Choose or paint a backdrop for the stage.
      - Click the stage in the sprite list, then open the Backdrops tab.

  - id: bowl
    title: There is a bowl that can catch fruit, but not all of it by itself
    points: 1
    taste: true
    check:
      catches-fairly: { what: fruit }
    hint:
      - Look at the bowl's size, and at where it starts.
      - A good bowl sits near the bottom and is about as wide as two or three fruits.

  - id: three-costumes
    title: The fruit has at least 3 costumes
    points: 1
    check:
      has-costumes: { of: fruit, at-least: 3 }
    hint:
      - Open the fruit's Costumes tab.
      - All the fruits are costumes of one sprite, not sprites of their own.

  - id: clone-each-second
    title: A fruit clone is made at the top once a second
    points: 1
    check:
      - makes-clones: { of: fruit, every: 1 }
      - appears-at: { of: fruit, y: top }
    needs: [hidden-original]
    hint:
      - Look at the loop that makes the clones, and at how long it waits.
      - Every block in that loop that takes time adds to the wait.

  - id: fall-speed
    title: Fruit falls to the bottom at a playable speed
    points: 1
    taste: true
    check:
      falls: { of: fruit, seconds: [0.6, 15] }
    needs: [clone-each-second, hidden-original]
    hint:
      - Look at how far a clone moves down each time round its loop.
      - The stage is 360 steps tall, and a loop goes round 30 times a second.

  - id: arrows-to-edges
    title: The right and left arrows take the bowl all the way to each side
    points: 1
    check:
      reaches-edges: { keys: { left arrow: left, right arrow: right } }
    needs: [bowl]
    hint:
      - The stage goes from x = -240 to x = 240.
      - Left is the minus side. Check the sign of each number.

  - id: ad-keys
    title: The a key moves the bowl by -20 and the d key by 20
    points: 1
    check:
      moves-with-keys: { keys: { a: left, d: right }, step: 20 }
    needs: [bowl]
    hint:
      - Look at the numbers that these two keys change x by.
      - If two scripts answer the same key, their moves add up.

  - id: cycle-costumes
    title: The fruit goes through all its costumes, again and again
    points: 1
    check:
      cycles-costumes: { of: fruit }
    needs: [three-costumes, clone-each-second, hidden-original]
    hint:
      - Which block changes the costume, and does it run more than once?
      - A new clone copies the costume that the sprite itself is wearing.

  - id: random-start
    title: Each fruit starts at a random x along the top
    points: 1
    check:
      - appears-at-random: { of: fruit, along: x }
      - appears-at: { of: fruit, y: top }
    needs: [clone-each-second, hidden-original]
    hint:
      - A new random number is needed for every fruit.
      - Is "pick random" inside the loop, or only before it?

  - id: hidden-original
    title: The fruit sprite itself is hidden, and its clones show
    points: 1
    check:
      only-clones-show: { of: fruit }
    hint:
      - A clone of a hidden sprite is hidden too, until it shows itself.
      - Which hat runs for the sprite itself, and which for each clone?

  - id: catch
    title: Caught fruit plays a happy sound, adds 1, and is deleted when the sound has finished
    points: 1
    taste: true
    check:
      on-contact:
        with: fruit
        expect:
          - changes: { variable: score, by: 1, or-varied: true }
          - sound
          - vanishes: { deleted: true, after-sound: true }
    needs: [bowl, clone-each-second, hidden-original, fall-speed]
    hint:
      - Look at the order of the blocks that run when the fruit touches the bowl.
      - '"start sound" goes straight on to the next block. Which sound block waits?'

  - id: miss
    title: Missed fruit plays a bad sound, takes off 2, and is deleted
    points: 1
    taste: true
    check:
      on-landing:
        of: fruit
        expect:
          - changes: { variable: score, by: -2 }
          - sound: { unlike: fruit }
          - vanishes: { deleted: true }
    needs: [clone-each-second, hidden-original, fall-speed]
    hint:
      - The stage keeps a little of every sprite in view, so a small fruit never gets below y = -180.
      - Watch the y position of a fruit as it lands. Does it ever get past the number in your test?

  - id: lose
    title: A score below 1 plays a losing sound and stops everything
    points: 1
    check:
      on-sinking:
        variable: score
        below: 1
        by: fruit
        expect: [sound, stops: { all: true }]
    needs: [miss]
    hint:
      - The score can jump past 0. And "stop all" also stops a sound that is still playing.
      - Try your test with a score of 0, and with a score of -1.

  - id: start-score
    title: The score starts at 10
    points: 1
    check:
      starts-at: { variable: score, value: 10 }
    hint:
      - Set the score when the game starts.
      - A variable keeps its last value until a block sets it.

  - id: own-work
    title: It is your own work, not a copy or a remix
    points: 1
    check: own-work

  - id: green-flag
    title: The green flag starts the game
    points: 1
    check: flag-starts
    hint:
      - Look at the hat blocks on top of your scripts.
      - Which script makes the fruit fall, and what starts that script?

  - id: no-cat
    title: The starter sprite is gone
    points: 1
    check: no-starter-sprite
    hint:
      - Delete the sprite that a new project comes with.
      - A new name is not enough. Its pictures must go too.

  - id: runs-again
    title: After a game, the green flag alone resets everything
    points: 1
    check:
      resets: { variables: score, after: fruit }
    needs: [clone-each-second, hidden-original]
    hint:
      - What does playing change? Set each of those things back when the flag is clicked.
      - Lose a game, click the flag, and compare the stage with how it looked the first time.
