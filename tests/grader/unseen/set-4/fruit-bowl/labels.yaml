# Model-labelled from the assignment page alone, with no sight of the grader or the sample.
games:
  market-day:
    description: Ordinary and correct. Key hats, arrows that glide to the sides, and a spawner that checks for the loss.
  my-fruit-game:
    description: Ordinary. Polled keys, a forever loop in each clone, costumes that change while falling.
    fail:
      ad-keys: d moves by 10.
      catch: The clone starts its sound and is deleted at once.
      lose: The losing sound is started just before stop all, which cuts it.
  frutero:
    description: Ordinary, in Spanish. Arrows jump; the score changes after each sound; the stage waits for the loss.
    fail:
      three-costumes: The fruit has two costumes, which it does cycle through.
      clone-each-second: A clone comes every two seconds.
      miss: A miss takes off 1.
  snack-time:
    description: Ordinary and clumsy. Four key hats; a loop of its own in the fruit checks for the loss.
    fail:
      backdrop: The stage is blank.
      hidden-original: The original stays in view and hops along the top.
  gravity-rain:
    description: Unusual and correct. A title screen, clones made by the stage from the timer, gravity and spin, key arithmetic, sounds by number.
  radio-orchard:
    description: Unusual. Gliding fruit broadcasts to a hidden referee, which keeps the score. One press of an arrow runs the bowl to the side.
    fail:
      cycle-costumes: The costume is reset inside the loop, so every fruit is the second one.
      lose: It tests for exactly 0, so an odd score goes from 1 to -1 and play goes on.
  relay:
    description: Unusual. The bowl is named Fruit, a custom block reads the keys, lanes come from a list, the costume follows the height, and the score is a bar.
    fail:
      ad-keys: a and d are swapped.
      runs-again: Nothing sends the message that resets the score, so a second game begins already lost.
    either:
      start-score: It is 10 the first time only because it was saved so. The same fault as runs-again, to be charged once.
  cloud-dropper:
    description: Unusual, in German. A wandering cloud drops small fruit, which falls by recursion. a and d slide 20 in four steps.
    fail:
      arrows-to-edges: The arrows jump only to x = 120 and -120.
      miss: The fruit waits for y < -190, which the stage never lets it reach, so it piles up at the bottom.
    either:
      lose: The code is right, but the score cannot fall because miss fails.
