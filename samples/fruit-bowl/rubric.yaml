version: 1
title: Fruit Bowl
note: The task gives no points, so one point an item is Blockstage's own weighting. A teacher can change it.

items:
  - id: backdrop
    title: The stage has a picture
    points: 1
    hint: Choose or paint a backdrop for the stage.

  - id: bowl
    title: There is a bowl that can catch fruit, but not all of it by itself
    points: 1
    hint: Look at the bowl's size, and at where it starts.

  - id: three-costumes
    title: The fruit has at least 3 costumes
    points: 1
    hint: Open the fruit's Costumes tab.

  - id: clone-each-second
    title: A fruit clone is made at the top once a second
    points: 1
    hint: Look at the loop that makes the clones, and at how long it waits.

  - id: fall-speed
    title: Fruit falls to the bottom at a playable speed
    points: 1
    hint: Look at how far a clone moves down each time round its loop.

  - id: arrows-to-edges
    title: The right and left arrows take the bowl all the way to each side
    points: 1
    hint: The stage goes from x = -240 to x = 240.

  - id: ad-keys
    title: The a key moves the bowl by -20 and the d key by 20
    points: 1
    hint: Look at the numbers that these two keys change x by.

  - id: cycle-costumes
    title: The fruit goes through all its costumes, again and again
    points: 1
    hint: Which block changes the costume, and does it run more than once?

  - id: random-start
    title: Each fruit starts at a random x along the top
    points: 1
    hint: A new random number is needed for every fruit.

  - id: hidden-original
    title: The fruit sprite itself is hidden, and its clones show
    points: 1
    hint: A clone of a hidden sprite is hidden too, until it shows itself.

  - id: catch
    title: Caught fruit plays a happy sound, adds 1, and is deleted when the sound has finished
    points: 1
    hint: Look at the order of the blocks that run when the fruit touches the bowl.

  - id: miss
    title: Missed fruit plays a bad sound, takes off 2, and is deleted
    points: 1
    hint: The stage keeps a little of every sprite in view, so a small fruit never gets below y = -180.

  - id: lose
    title: A score below 1 plays a losing sound and stops everything
    points: 1
    hint: The score can jump past 0. And "stop all" also stops a sound that is still playing.

  - id: start-score
    title: The score starts at 10
    points: 1
    hint: Set the score when the game starts.

  - id: own-work
    title: It is your own work, not a copy or a remix
    points: 1

  - id: green-flag
    title: The green flag starts the game
    points: 1
    hint: Look at the hat blocks on top of your scripts.

  - id: no-cat
    title: The starter sprite is gone
    points: 1
    hint: Delete the sprite that a new project comes with.

  - id: runs-again
    title: After a game, the green flag alone resets everything
    points: 1
    hint: What does playing change? Set each of those things back when the flag is clicked.
