# Model-labelled from the assignment page alone, with no sight of the grader or the sample.
games:
  orchard:
    description: 'Tidy: a polled bowl, one fruit sprite with commented scripts, and a stage that watches the score.'
    fail: {}
    either: {}
    bonus: []
  sushi-rain:
    description: 'Strong student: the stage spawns by the timer, pieces fall under gravity and animate, the score goes through one custom block, and the arrows glide the dish to each side.'
    fail: {}
    either: {}
    bonus: []
  my-game:
    description: 'Beginner: default names, key hats that jump to the sides, and every rule in its own clone script.'
    fail:
      backdrop: 'The stage is left blank.'
      ad-keys: 'a and d move the bowl by 10, not 20.'
      catch: 'The clone uses start sound and is deleted at once, before the sound has finished.'
    either: {}
    bonus: []
  frutas-caindo:
    description: 'In Portuguese: key hats that travel to the sides and small fruit that changes costume as it falls.'
    fail:
      three-costumes: 'The fruit has only two costumes.'
      hidden-original: 'The fruit sprite itself is never hidden and hangs at the top.'
      miss: 'The fruit is 24 px tall, so it never reaches y < -180: missed fruit piles up at the bottom and costs nothing.'
    either:
      lose: 'The code is there, but the score can never fall because misses are not noticed.'
    bonus: []
  obstkorb:
    description: 'In German: a polled basket that also keeps the score, and fruit that falls in a repeat-until loop.'
    fail:
      clone-each-second: 'A fruit comes every 3 seconds.'
      cycle-costumes: 'Nothing changes the costume: every fruit is a pear.'
      lose: 'start sound comes just before stop all, so the losing sound is cut.'
    either: {}
    bonus: []
  space-snacks:
    description: 'A title screen with a PLAY button, a saucer for a bowl, a best score and a spoken ending.'
    fail:
      arrows-to-edges: 'The arrows jump only to x = -100 and 100, far short of the sides.'
      random-start: 'Every fruit starts at x = 100.'
      start-score: 'The score starts at 5.'
    either:
      runs-again: 'Everything resets except the best score, which is kept on purpose.'
    bonus: []
  le-grand-panier:
    description: 'In French: everything hangs on the space key, with a very wide basket moved by key hats.'
    fail:
      bowl: 'The basket is 468 px wide, so left alone it catches every fruit.'
      green-flag: 'No script has a green flag hat and nothing on the stage says what to press; only the space key starts the game.'
    either:
      runs-again: 'Space resets everything, but the green flag does nothing at all.'
      start-score: 'It is set to 10 when space starts the game; after the flag alone it shows the saved 4.'
    bonus: []
  harvest-engine:
    description: 'Strong student: a hidden referee scores events that clones queue in a list, a separate cloud sprite makes the clones, and the bowl reads its keys from a table.'
    fail:
      fall-speed: 'Fruit falls 55 px a frame and crosses the stage in a fifth of a second.'
      miss: 'A miss plays the same happy sound as a catch.'
      runs-again: 'The Game Over sign is never hidden, so it covers the next game.'
    either: {}
    bonus: []
