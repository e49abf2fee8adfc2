# Model-labelled from the assignment page alone, with no sight of the grader or the sample.
games:
  neat-controls:
    description: Real controls, one spawner whose clones wear a costume for kind and colour, and a deadline on the
      timer.
  vormen-klikker:
    description: Dutch. A button asks for the time, a slider monitor sets the speed, the checkbox and dropdown are
      sprites, and each kind has its own sprite.
  clicca-forme:
    description: Italian. A text field, a slider monitor, a checkbox and a dropdown; backdrop events; colour by
      graphic effect.
    fail:
      minimum-duration: With 0 or a negative the clock runs below zero and the round never ends.
      points-by-kind: A sphere gives 3 and a capsule 2.
      rotation-checkbox: Objects spawn at random rotations whether or not the box is ticked.
      stop-key: Nothing answers the 0 key, so the jumping never stops.
  untitled-7:
    description: 'Default names and no clones: two sprites take turns to show. The time is asked for after the start.'
    fail:
      start-button: The round is started with the space bar; there is nothing to click.
      three-kinds: There is a cube and a sphere but no capsule.
      play-again: The button reopens the start screen but the score carries on.
      colour-dropdown: There is no way to choose a colour.
    either:
      points-by-kind: The cube gives 1 and the sphere 2, but there is no capsule, which three-kinds already costs.
  sekil-avi:
    description: Turkish. Real controls, one spawner with nine costumes, and objects that stay until they are clicked.
    fail:
      duration-input: 'The typed number is never read: every round lasts 20 seconds.'
      end-stops-play: Objects left on the end screen can still be clicked for points.
      spawn-speed: Fast and Super Fast have the same interval.
      jump-key: The jump is on the space bar, and 1 does nothing.
    either:
      minimum-duration: The code that raises 0 to 1 is there, but has no effect because duration-input fails.
  kliker-figur:
    description: Russian. A knob sprite dragged along a painted track, a sprite checkbox, a dropdown, and a question
      after the start button.
    fail:
      start-screen: Objects spawn on the start screen from the green flag on.
      score-shown: The score is hidden during play and only spoken at the end.
      colour-dropdown: The colour effect is set to the name of the colour, so every object stays orange.
  klik-benda:
    description: Indonesian. The stage clones three sprites that poll the mouse, and the end screen is a covering
      sprite.
    fail:
      random-spawn: Each kind always appears at its own fixed place.
      points-by-kind: A click scores on every frame that the button is down, and the object stays to be clicked
        again.
      final-score: The score is hidden when the end screen appears.
      rotation-checkbox: 'The test is the wrong way round: objects are rotated only when the box is not ticked.'
  klicka-former:
    description: Swedish. Asks for the time at the flag; a three-step slider monitor, a sprite checkbox and a list
      of colour clones that drops down.
    fail:
      countdown: The time left counts down correctly but is never shown.
      final-score: The monitor is hidden at the end and the score is said just before stop all, which erases the
        bubble.
      play-again: The button resets the score but starts a new round at once, without the start screen.
      spawn-speed: The slider has only three rates.
