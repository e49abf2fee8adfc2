# Model-labelled from the assignment page alone, with no sight of the grader or the sample.
games:
  shape-pop:
    description: On-stage controls, broadcasts and one cloned sprite with three costumes.
  three-sprites:
    description: A sprite for each solid and backdrop hats. The start button asks for the length.
    fail:
      minimum-duration: 0 or a negative is accepted and ends the round at once.
      points-by-kind: The capsule was copied from the sphere and scores 2.
  my-clicker:
    description: The hidden original moves and clones itself. The play button refuses a bad length and keeps the time.
    fail:
      play-again: The score is reset only by the green flag.
      stop-key: 0 clears a variable that the jumping loop never reads.
  klickspiel:
    description: In German, with on-stage controls and objects that stay until clicked.
    fail:
      spawn-speed: The slider is backwards, so Super Fast is the slowest.
      rotation-checkbox: When ticked, every object has the same tilt.
      end-stops-play: Objects stay on the end screen and still score.
    either:
      final-score: The bubble is right at 0, but the score beside it can go on rising.
  home-made-menu:
    description: Every setting is a clickable sprite, and one button is both Start and Play Again.
  whack-one:
    description: No clones. One sprite reappears as each object, and a full-stage sprite is the start and end screen.
    fail:
      points-by-kind: A click scores over and over while the button is down.
      countdown: The time left is never shown.
  quiz-master:
    description: Length and colour are asked before Start appears, the checkbox is a 0 to 1 slider and a sprite says the time.
    fail:
      three-kinds: The kind is picked from 1 to 2, so no capsule appears.
      score-shown: The score is hidden during the round.
    either:
      points-by-kind: Cubes and spheres score rightly, but no capsule can be clicked.
  drifters:
    description: One stage loop runs every phase by the timer. Buttons are clones, and objects float upwards.
    fail:
      final-score: The final score is copied at the start of the round, so it is always 0.
      colour-dropdown: Effects are cleared just after the colour is set.
