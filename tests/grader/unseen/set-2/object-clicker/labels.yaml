# Model-labelled from the assignment page alone, with no sight of the grader or the sample.
games:
  shape-rush:
    description: Tidy. Real controls, one sprite cloned with a costume for each kind and colour, and a clock worked out from the timer.
  klikspel:
    description: 'Dutch, with every control made of sprites: a button that asks for the time and refuses less than 1, a knob dragged along a track, a tick box and a menu that folds out. Three sprites make clones, and the frog says the score.'
  clicky-shapes:
    description: A beginner. The start button asks for the time, a slider monitor sets the rate, and three sprites make clones.
    fail:
      minimum-duration: 0 or a negative is accepted and the round ends at once.
      points-by-kind: The sphere gives 3 and the capsule 2.
      colour-dropdown: There is no way to choose a colour.
      stop-key: Nothing answers the 0 key.
  acchiappa-forme:
    description: Italian. Real controls, one cloned sprite tinted with the colour effect, and polled keys for the jump.
    fail:
      random-spawn: Each kind always appears at its own fixed place.
      countdown: The time counts down but is never shown.
      play-again: The start screen reopens, but only the flag resets the score, so the next round adds to the last.
      rotation-checkbox: Objects are turned at random whether or not the box is ticked.
  lovi-figury:
    description: Russian. The time is asked for whenever the menu opens, with a slider monitor, a sprite tick box and a fold-out colour menu. Clones stay until they are clicked.
    fail:
      spawn-speed: Fast and Super Fast both wait half a second.
      end-stops-play: Objects left at the end stay on the end screen and still score.
      jump-key: The space bar starts the jump, and 1 does nothing.
    either:
      stop-key: 0 stops the jump, but only space can start one, as jump-key fails.
  sekil-avi:
    description: Turkish. A text field, a slider monitor, a checkbox and a dropdown, with one spawning loop that runs from the flag.
    fail:
      start-screen: Objects already spawn on the start screen, though they give no points there.
      three-kinds: The kind is picked from 1 to 2, so no capsule ever appears.
      final-score: The score is hidden when the end screen comes up.
    either:
      points-by-kind: Cube and sphere score rightly, and the capsule cannot be reached, as three-kinds fails.
  bam-hinh:
    description: Vietnamese. Real controls, three sprites that make clones, and a rabbit who says the score at the end.
    fail:
      duration-input: The round is always 20 seconds, whatever is typed.
      score-shown: The score is not shown during play.
      start-button: The round begins, but the title, the settings and the button stay on the stage.
      colour-dropdown: The dropdown is there, but objects are always red.
    either:
      minimum-duration: The typed number is raised to 1 but never used, as duration-input fails.
  pop-the-solids:
    description: Controls made of sprites, a button that asks for the time, and three sprites whose clones fade when clicked.
    fail:
      points-by-kind: A clicked object fades for a second and scores again on each further click.
      spawn-speed: The knob moves and names five rates, but the wait is always 1 second.
      rotation-checkbox: Objects are turned when the box is empty, and upright when it is ticked.
      play-again: Play Again goes straight into a new round without the start screen.
