# Model-labelled from the assignment page alone, with no sight of the grader or the sample.
games:
  perllan:
    description: Welsh. A spoken introduction, then a play button and backdrop hats. A bird drops the fruit, which shrinks into the basket while its sound plays. Saved after a lost game.
  kontu-liburua:
    description: Basque. The stage steers a variable that the bowl follows. Fruit accelerates, is timed by the timer and queues its points in a list for a referee. Music, and harmless falling leaves.
  kikapu:
    description: Swahili. Asks a name. A timer hat on the stage makes the clones, which glide. An unseen hit box takes the keys, the bowl plays the catch sound and a flying bird ends the game.
  level-up-picnic:
    description: Starts on space after a speech. The plate has momentum and shrinks every third catch.
    fail:
      random-start: The x is picked once, before the loop, so every fruit of a game falls in the same place.
      catch: The clone is deleted 0.1 s after starting a sound of 0.45 s.
      runs-again: The block that restores the plate's size lies loose, so the next game starts with a shrunken plate.
  ogas:
    description: Latvian. Opens on a night scene. One any-key hat calls a stepping block, and the stage hands out places through a list.
    fail:
      ad-keys: The stepping block moves in eights, so a and d move by 24.
      cycle-costumes: The costume is chosen modulo 3 and there are four, so the pear never appears.
      miss: The fruit is 24 px tall, never gets below -180 and piles up at the bottom.
    either:
      lose: The code is right, but the score cannot fall because miss fails.
  vuon-cay:
    description: Vietnamese. Fruit falls by a recursive block after a creak. The a and d keys wait for release. A clock is shown beside the score.
    fail:
      clone-each-second: The creak is played until done inside the loop, so fruit comes every 1.6 s.
      hidden-original: The original hides at the flag, but shows again a second later and hangs at the top.
      lose: It tests for exactly 0, so an odd score goes from 1 to -1 and play carries on.
  neon-tray:
    description: A hidden sprite draws a floor with the pen and broadcasts a tick each frame. Clones are state machines, and the score is a bar named HP.
    fail:
      three-costumes: The fruit has two costumes.
      arrows-to-edges: The left arrow stops at x = -120, a slip for -210.
      miss: The sounds named good and bad are the same recording, so a miss plays no other sound.
  ovocny-trh:
    description: Czech. A spoken countdown, music, swaying fruit, gliding arrows and an ending by backdrop hat.
    fail:
      start-score: The countdown loop also raises the score, which first shows 11 and is 13 when play begins.
      catch: A caught apple, the third costume, is not deleted. It scores again and again unseen, and then counts as a miss.
      lose: The losing sound is started just before stop all, so it is never heard.
