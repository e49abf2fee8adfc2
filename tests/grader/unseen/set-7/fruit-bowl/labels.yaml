# Model-labelled from the assignment page alone, with no sight of the grader or the sample.
games:
  frutas-locas:
    description: Spanish; a spoken introduction, then clones that glide down while a second script waits for the
      bowl.
    fail: {}
    either: {}
    bonus: []
  catch-it-final-2:
    description: A 3-2-1 sign switches the backdrop to start play; fruit changes costume while falling and misses
      on the colour of the ground; saved on the end screen.
    fail: {}
    either: {}
    bonus: []
  untitled-14:
    description: 'Unfinished: one fruit with no clones falls again and again, and only catching is begun.'
    fail:
      three-costumes: The fruit has one costume.
      clone-each-second: No clone is ever made.
      ad-keys: The a hat is empty and there is none for d.
      hidden-original: The fruit sprite itself shows and falls.
      catch: No sound, and nothing is deleted.
      miss: A miss has no sound and costs nothing.
      lose: There is no losing.
    either:
      cycle-costumes: Nothing changes costume, but there is only one.
    bonus: []
  obst-spiel:
    description: 'Unfinished, in German: fruit clones fall and vanish at the bottom, but catching, scoring and losing
      were never written.'
    fail:
      backdrop: The stage is blank.
      catch: Fruit falls through the bowl.
      miss: No sound and no points off.
      lose: There is no losing.
      start-score: The score is 0 and is never set.
    either: {}
    bonus: []
  monkey-lunch:
    description: The stage makes the clones, the bowl leaves at game over, and clouds drift behind.
    fail:
      ad-keys: a and d move 10, not 20.
      catch: The clone is deleted as its sound starts.
      runs-again: The bowl hides at game over and the flag never shows it again.
    either: {}
    bonus: []
  berry-drop:
    description: Tiny berries fall by a custom block under a chatty host.
    fail:
      backdrop: The stage is blank.
      cycle-costumes: Next costume lies loose, so every fruit is the same.
      miss: The fruit is too small to reach y < -180 and piles up at the bottom.
    either:
      lose: The code is right but the score can never fall.
    bonus: []
  panier-de-fruits:
    description: French; spinning fruit that speeds up as it falls, with catching and missing in separate scripts.
    fail:
      clone-each-second: A clone comes every 2.5 seconds.
      random-start: Every fruit starts at x 60.
      lose: Stop all straight after start sound cuts the losing sound.
    either: {}
    bonus: []
  my-fruit-game-copy:
    description: Clones report catches and misses by broadcast to a scorekeeper; saved in mid-game.
    fail:
      arrows-to-edges: The arrows jump only to x 120 and -120.
      hidden-original: The fruit sprite itself shows at the top.
      start-score: The score starts at 5.
    either: {}
    bonus: []
