# Model-labelled from the assignment page alone, with no sight of the grader or the sample.
games:
  shape-smash:
    description: Real controls, backdrop switches for the screens and one three-costume sprite; saved on the end
      screen.
    fail: {}
    either: {}
    bonus: []
  clicca-le-forme:
    description: Italian; the stage clones one of three shape sprites after a ready-go, the clock uses the built-in
      timer and bad durations are refused.
    fail: {}
    either: {}
    bonus: []
  clicker-wip:
    description: 'Unfinished: a start button, a fixed 20-second round and three cloned shapes, with no settings,
      character or replay.'
    fail:
      duration-input: No length can be typed.
      minimum-duration: No length can be typed.
      play-again: There is no button.
      spawn-speed: There is no such setting.
      rotation-checkbox: There is no such setting.
      colour-dropdown: There is no such setting.
      jump-key: The character has no working script.
      stop-key: The character has no working script.
    either: {}
    bonus: []
  project-3:
    description: 'Unfinished: asks for a time at the flag, then two shapes hop about with no clones, screens or
      settings; a character jumps.'
    fail:
      start-button: There is nothing to click.
      minimum-duration: 0 and negatives are taken as they are.
      three-kinds: There is no capsule.
      end-stops-play: Play goes on at 0 and there is no end screen.
      final-score: There is no end screen.
      play-again: There is no button.
      spawn-speed: There is no such setting.
      rotation-checkbox: There is no such setting.
      colour-dropdown: There is no such setting.
      stop-key: Nothing answers 0.
    either:
      start-screen: Only a question precedes play, and nothing spawns until it is answered.
      points-by-kind: Cube and sphere score rightly; the capsule is missing.
      duration-input: The typed number sets the clock, but the round never ends.
    bonus: []
  pop-em:
    description: A full-stage title sprite and three duplicated shape sprites, each with its own spawn loop.
    fail:
      minimum-duration: 0 or a negative ends the round at once.
      points-by-kind: The capsule gives 2.
      play-again: Play Again keeps the old score.
    either: {}
    bonus: []
  reaction-test:
    description: The length is asked after the start button, speed is a plain slider, and clickable sprites stand
      for the checkbox and the colour menu.
    fail:
      end-stops-play: Leftover shapes stay on the end screen and still score.
      rotation-checkbox: Shapes are turned whether or not the box is ticked.
      stop-key: 0 does not stop the jumping loop.
    either: {}
    bonus: []
  vormen-klikken:
    description: Dutch; a state variable polled by forever loops, with nine costumes for shape and colour.
    fail:
      final-score: The score is hidden on the end screen.
      spawn-speed: Fast is slower than Normal.
      colour-dropdown: The script tests English names that the dropdown never holds, so shapes stay red.
    either: {}
    bonus: []
  best-clicker-ever:
    description: A talking host runs the round, and a custom block makes the shapes from a label-and-controls menu.
    fail:
      random-spawn: Every shape appears in the middle.
      score-shown: The score is not shown during play.
      jump-key: The jump is on space, not 1.
    either:
      stop-key: 0 works, but only on a jump begun with the wrong key.
    bonus: []
