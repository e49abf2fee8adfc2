# Model-labelled from the assignment page alone, with no sight of the grader or the sample.
games:
  shape-rush:
    description: 'Tidy: real on-stage controls, three backdrops, one spawner with a costume for each solid and a frog that hops in time with the spawns.'
    fail: {}
    either: {}
    bonus: []
  neon-lab:
    description: 'Strong student: every control is made of sprites (a field that asks, a sliding knob, a tick box, a menu of clones), screens are driven by backdrop hats, and each colour has its own costumes.'
    fail: {}
    either: {}
    bonus: []
  clicky-game:
    description: 'Beginner: default names, no clones, three sprites that hide and show, ask for the length and a plain slider for the speed.'
    fail:
      minimum-duration: 'Nothing checks the answer: 0 ends the round at once and a negative counts down for ever.'
      rotation-checkbox: 'There is no rotation setting.'
      colour-dropdown: 'There is no colour setting.'
    either: {}
    bonus: []
  formas-locas:
    description: 'In Spanish: real controls on a panel sprite, a sprite for each solid cloned by the stage, and a start button that refuses a bad length.'
    fail:
      points-by-kind: 'A capsule gives 2, like the sphere.'
      play-again: 'Playing again reopens the start screen but keeps the old score; only the flag resets it.'
      stop-key: 'Nothing answers the 0 key.'
    either: {}
    bonus: []
  klickspiel:
    description: 'In German: ask for the length after Start, plain slider monitors for speed, rotation and colour, and a robot that says the result.'
    fail:
      score-shown: 'The score is never shown during play; it is only said at the end.'
      end-stops-play: 'The end screen comes, but objects go on spawning and scoring until Nochmal spielen is clicked.'
      spawn-speed: 'Speeds 4 and 5 both wait half a second.'
    either: {}
    bonus: []
  attrape-formes:
    description: 'In French: real controls in a side strip, one object at a time cloned from a nine-costume sprite, and a single button that changes costume.'
    fail:
      duration-input: 'The field is never read: every round lasts 20 seconds.'
      three-kinds: 'The kind is picked from 1 to 2, so no capsule ever appears.'
      final-score: 'The score is hidden on the end screen and nothing else tells it.'
    either:
      minimum-duration: 'The typed length is ignored, so a bad one cannot be tried; nothing guards it either.'
      points-by-kind: 'Cube and sphere give 1 and 2; the capsule would give 3 but never appears.'
    bonus: []
  pop-the-solids:
    description: 'Real controls, a spawner that runs from the flag, small fading objects, a referee sprite for the clock and words drawn in a sprite.'
    fail:
      start-screen: 'Objects spawn from the green flag, while the start screen is still up.'
      countdown: 'The round is one long wait: the time left is never shown.'
      jump-key: 'The jump is on the space key; 1 does nothing.'
    either:
      stop-key: '0 does stop the jump, but the jump can only be started with space.'
    bonus: []
  vormenjacht:
    description: 'Strong student, in Dutch: one state variable polled by every sprite, clicks found from the mouse with no click hats, a frame-counted spawner and a table of places.'
    fail:
      start-button: 'Start begins the round, but the title, its instructions and all four settings stay on the stage.'
      random-spawn: 'Objects come at the same four places in the same order every round.'
      rotation-checkbox: 'The box is compared with "false" but holds 0 or 1, so objects are rotated even when it is not ticked.'
    either: {}
    bonus: []
