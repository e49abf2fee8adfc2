# Model-labelled from the assignment page alone, with no sight of the grader or the sample.
games:
  shape-pop:
    description: Real controls, clones of one sprite and a message for each screen.
  three-sprites:
    description: A sprite for each kind and no clones; slider monitors; asks the length after Start.
    fail:
      minimum-duration: 0 or a negative is taken and the round ends at once.
      points-by-kind: The capsule gives 2.
      colour-dropdown: There is no choice of colour.
  quick-click:
    description: Real controls; the hidden original is dressed before each clone; a bad length is refused.
    fail:
      spawn-speed: The order is reversed, so Super Fast is the slowest.
      play-again: The score is not reset.
  klickspiel:
    description: German names; asks the length before the button shows; objects stay until clicked.
    fail:
      end-stops-play: Objects left on the end screen still score.
      stop-key: 0 puts the character back but the jumping goes on.
  home-made-panel:
    description: Controls made of sprites, one button for both screens, a timer deadline, score and time in a bubble.
  mallet:
    description: A mallet follows the mouse and nothing has a clicked hat; a panel sprite is both screens.
    fail:
      points-by-kind: An object stays and scores on every frame that the button is down.
      rotation-checkbox: Ticked, every object has the same angle.
  interview:
    description: Length, rotation and colour are asked in turn; kinds come in rotation and grow in.
    fail:
      countdown: The time left is never shown.
      final-score: The score is zeroed before the end screen shows it.
  stamp-board:
    description: Objects are rows in lists, stamped with the pen and hit by distance from a click on the stage.
    fail:
      spawn-speed: Normal and Fast have the same rate.
      jump-key: The character goes up and down within one frame, so it never visibly moves.
    either:
      stop-key: Its code is there, but there is no visible jump to stop.
