# Model-labelled from the assignment page alone, with no sight of the grader or the sample.
games:
  sekil-avi:
    description: Turkish. Backdrop hats; the slider, checkbox and colour picker are sprites; the start button asks the length; a drifting cloud spawns.
  shuffled-bag:
    description: Real controls, a spoken lead-in, kinds from a shuffled list, sinking objects, a saved best score, a jump with gravity.
  clone-menu:
    description: Every button is a clone of one sprite; a sprite for each solid; score and time are in the jumping character's bubble.
  popty-ping:
    description: Welsh. The screens are a curtain sprite, and objects poll the mouse and fade.
    fail:
      minimum-duration: Only 0 is caught; a negative length gives a round that never ends.
      points-by-kind: A click scores in every frame that the button is held while the object fades.
      stop-key: 0 sets a variable that the jump loop never reads.
  quiz-host:
    description: A host talks and asks the length before the start button appears; slider monitors; backdrops go round in turn.
    fail:
      spawn-speed: The two fastest settings have the same rate.
      colour-dropdown: Each clone clears the colour that it inherits.
      play-again: The score is reset only by the green flag.
  whack-a-shape:
    description: No clones; one sprite hides and reappears. The button runs the round, with a clock in tenths.
    fail:
      rotation-checkbox: The random direction runs from 90 to 90.
      end-stops-play: The last object stays on the end screen and still scores.
  rekord-jagd:
    description: German. A fading start button, growing objects, sparks and a saved record.
    fail:
      countdown: The shown time is set once; a hidden variable does the counting.
      final-score: The end screen gives the saved record as the player's score.
      jump-key: The jump runs without screen refresh, so it is never seen.
    either:
      stop-key: The code is there, but no jump can be seen to stop.
  pen-timer:
    description: A pen fuse beside the clock, picture buttons, and a spawner that runs from the green flag.
    fail:
      start-screen: Objects already spawn on the start screen.
      score-shown: The shown score is a copy that is updated only at the end of the round.
