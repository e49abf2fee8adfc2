# Model-labelled from the assignment page. Every scored item that an entry does not name is meant to pass.
# `fail` is what a fair teacher fails, one fault costing points once; `either` is unreachable or debatable.
games:
  solid-smash:
    description: On-stage controls, one sprite cloned in three costumes, backdrops and broadcasts, key hats.
  klickspiel:
    description: German. Three questions, then the button; a slider monitor, three cloned sprites, the built-in timer, speech.
  atrapa-figuras:
    description: Spanish. Every setting is a clickable sprite; a state variable and no broadcasts, polled clicks, a costume a colour, score and time as speech.
  tir-aux-formes:
    description: French. No clones, one object at a time; screens are a sprite, one button starts and replays and then asks the duration; slider monitors, My Blocks.
mistakes:
  spawns-on-start-screen:
    of: atrapa-figuras
    description: Objects already pop up on the start screen.
    changes:
      Figura.blocks:
        - ['wait until <(estado) = [juego]>', 'wait until <not <(estado) = [final]>>']
        - ['<not <(estado) = [juego]>>>', '<(estado) = [final]>>']
    fail: [start-screen]
  spawner-under-the-flag:
    of: solid-smash
    description: A second spawning loop under the green flag fills the start screen until the first round begins.
    changes:
      Solid.blocks:
        - [
            "when flag clicked\nhide",
            "when flag clicked\nhide\nwait (0.1) seconds\nrepeat until <(playing) = (1)>\ncreate clone of (myself v)\nwait (1) seconds\nend",
          ]
        - ["when I receive [go v]\n", "when I receive [go v]\ndelete this clone\n\nwhen I receive [go v]\n"]
    fail: [start-screen]
  duration-ignored:
    of: solid-smash
    description: Any sensible duration gives a round of 20 seconds.
    changes:
      Stage.blocks: [['set [time left v] to (round (seconds))', 'set [time left v] to (20)']]
    fail: [duration-input]
  answer-not-stored:
    of: klickspiel
    description: The duration is asked for and checked, but the round always lasts 30 seconds.
    changes:
      Stage.blocks: [['set [Dauer v] to (answer)', 'set [Dauer v] to (30)']]
    fail: [duration-input]
  no-minimum:
    of: tir-aux-formes
    description: 0 or a negative ends the round at once.
    changes:
      Bouton.blocks: [["if <(chrono) < (1)> then\n  set [chrono v] to (1)\nend", '']]
    fail: [minimum-duration]
  negative-runs-for-ever:
    of: solid-smash
    description: Only 0 is caught, so a negative duration counts down without end.
    changes:
      Stage.blocks: [['<(round (seconds)) < (1)>', '<(round (seconds)) = (0)>']]
    fail: [minimum-duration]
  zero-accepted:
    of: klickspiel
    description: A negative is refused, but 0 is taken and ends the round at once.
    changes:
      Stage.blocks: [['<((answer) * (1)) > (0)>', '<not <((answer) * (1)) < (0)>>']]
    fail: [minimum-duration]
  space-starts:
    of: klickspiel
    description: There is nothing to click; the space bar starts the round.
    changes:
      Knopf.blocks: [["show\n\nwhen this sprite clicked\nhide", 'wait until <key (space v) pressed?>']]
      Frosch.blocks: [['say []', "say []\n\nwhen I receive [bereit v]\nsay [Drücke die Leertaste!] for (2) seconds"]]
    fail: [start-button]
  start-screen-stays:
    of: solid-smash
    description: The round begins, but the title, the settings and the button stay on the stage.
    changes:
      Stage.blocks:
        - [
            "switch backdrop to (field v)\nhide variable [seconds v]\nhide variable [spawn speed v]\nhide variable [rotate v]\nhide variable [colour v]\n",
            '',
          ]
      Start.blocks:
        [
          [
            "hide\nset [playing v] to (1)\nbroadcast (go v)",
            "if <(backdrop [name v]) = [menu]> then\nif <(playing) = (0)> then\nset [playing v] to (1)\nbroadcast (go v)\nend\nend",
          ],
        ]
    fail: [start-button]
  always-in-the-middle:
    of: tir-aux-formes
    description: Every object appears in the middle of the stage.
    changes:
      Sprite1.blocks: [['go to x: (gauche) y: (haut)', 'go to x: (0) y: (0)']]
      Sprite2.blocks: [['go to x: (gauche) y: (haut)', 'go to x: (0) y: (0)']]
      Sprite3.blocks: [['go to x: (gauche) y: (haut)', 'go to x: (0) y: (0)']]
    fail: [random-spawn]
  place-picked-once:
    of: solid-smash
    description: The random place is picked before the loop, so a whole round's objects share it.
    changes:
      Solid.blocks:
        - ["go to x: (pick random (-170) to (200)) y: (pick random (-130) to (120))\n", '']
        - [
            "when I receive [go v]\n",
            "when I receive [go v]\ngo to x: (pick random (-170) to (200)) y: (pick random (-130) to (120))\n",
          ]
    fail: [random-spawn]
  no-capsules:
    of: klickspiel
    description: The draw is from 1 to 2, so the capsule never comes.
    changes:
      Stage.blocks: [['(pick random (1) to (3))', '(pick random (1) to (2))']]
    fail: [three-kinds]
    either: { points-by-kind: "The capsule's 3 points are there but cannot be reached." }
  all-look-like-cubes:
    of: atrapa-figuras
    description: The costume is always the cube, whatever the object is worth.
    changes:
      Figura.blocks: [['(item (valor) of [formas v])', '(item (1) of [formas v])']]
    fail: [three-kinds]
    either: { points-by-kind: 'Objects are worth 1, 2 and 3, but all look like cubes.' }
  sphere-scores-one:
    of: klickspiel
    description: A sphere scores 1, like a cube.
    changes:
      Kugel.blocks: [['change [Punkte v] by (2)', 'change [Punkte v] by (1)']]
    fail: [points-by-kind]
  scores-while-held:
    of: atrapa-figuras
    description: The object stays, and scores on every frame that the button is down.
    changes:
      Figura.blocks:
        [
          [
            "    set [libre v] to (0)\n    change [puntos v] by (valor)\n    delete this clone",
            '    change [puntos v] by (valor)',
          ],
        ]
    fail: [points-by-kind]
  cube-and-capsule-swapped:
    of: tir-aux-formes
    description: The cube scores 3 and the capsule 1.
    changes:
      Arbitre.blocks:
        - ["[cube touché v]\nmarquer (1)", "[cube touché v]\nmarquer (3)"]
        - ["[gélule touchée v]\nmarquer (3)", "[gélule touchée v]\nmarquer (1)"]
    fail: [points-by-kind]
  score-hidden-in-play:
    of: klickspiel
    description: The score is told only at the end.
    changes:
      Stage.blocks: [["show variable [Punkte v]\n", '']]
    fail: [score-shown]
  score-said-once:
    of: atrapa-figuras
    description: The score is said as the round begins, and stays at 0 until the end.
    changes:
      Marcador.blocks:
        [['say (join [Puntos: ] (puntos))', "say (join [Puntos: ] (puntos))\nwait until <(estado) = [final]>"]]
    fail: [score-shown]
  clock-hidden:
    of: solid-smash
    description: The time left is never shown.
    changes:
      Stage.blocks: [["show variable [time left v]\n", '']]
    fail: [countdown]
  clock-counts-up:
    of: klickspiel
    description: The clock shows the time gone, not the time left.
    changes:
      Stage.blocks: [['([ceiling v] of ((Dauer) - (timer)))', '([floor v] of (timer))']]
    fail: [countdown]
  clock-twice-as-fast:
    of: tir-aux-formes
    description: The clock loses 1 every half second.
    changes:
      Rideau.blocks: [['wait (1) seconds', 'wait (0.5) seconds']]
    fail: [countdown]
  spawns-after-the-end:
    of: atrapa-figuras
    description: Objects go on appearing and scoring on the end screen.
    changes:
      Figura.blocks:
        - ['wait until <(estado) = [juego]>', 'wait until <not <(estado) = [portada]>>']
        - ['<not <(estado) = [juego]>>>', '<(estado) = [portada]>>']
    fail: [end-stops-play]
  leftovers-still-score:
    of: solid-smash
    description: Objects that are out at 0 stay on the end screen and still score.
    changes:
      Solid.blocks:
        [
          [
            "stop [other scripts in sprite v]\ndelete this clone",
            "stop [other scripts in sprite v]\n\nwhen I receive [menu v]\ndelete this clone",
          ],
        ]
    fail: [end-stops-play]
  no-final-score:
    of: solid-smash
    description: The score is hidden along with the clock.
    changes:
      Stage.blocks: [['broadcast (time up v)', "hide variable [score v]\nbroadcast (time up v)"]]
    fail: [final-score]
  final-score-always-zero:
    of: tir-aux-formes
    description: The end screen shows a variable that is never given the score.
    changes:
      Arbitre.blocks: [["set [résultat v] to (total)\n", '']]
    fail: [final-score]
  says-the-time-as-score:
    of: klickspiel
    description: The closing sentence has the time left where the score should be.
    changes:
      Frosch.blocks: [['(join (Punkte) [ Punkte!])', '(join (Zeit) [ Punkte!])']]
    fail: [final-score]
  score-kept-on-replay:
    of: atrapa-figuras
    description: The second round starts with the first round's score.
    changes:
      Repetir.blocks: [["set [puntos v] to (0)\n", '']]
    fail: [play-again]
  replay-skips-start-screen:
    of: solid-smash
    description: Play Again goes straight into a new round.
    changes:
      Again.blocks:
        [
          [
            "when this sprite clicked\nbroadcast (menu v)",
            "when this sprite clicked\nhide\nset [score v] to (0)\nset [playing v] to (1)\nbroadcast (go v)",
          ],
        ]
    fail: [play-again]
  replay-does-nothing:
    of: klickspiel
    description: The button sends a message that nothing receives.
    changes:
      Nochmal.blocks: [['broadcast (Fragen v)', 'broadcast (Neustart v)']]
    fail: [play-again]
  speed-ignored:
    of: atrapa-figuras
    description: The slider moves, but objects always come once a second.
    changes:
      Figura.blocks: [['wait ((2.5) / (nivel)) seconds', 'wait (1) seconds']]
    fail: [spawn-speed]
  two-speeds-alike:
    of: tir-aux-formes
    description: Fast and Super Fast have the same interval.
    changes:
      Stage.blocks: [['set [délai v] to (0.6)', 'set [délai v] to (1)']]
    fail: [spawn-speed]
  speeds-backwards:
    of: solid-smash
    description: Super Slow is the fastest and Super Fast the slowest.
    changes:
      Solid.blocks: [['((2.4) - ((spawn speed) * (0.4)))', '((spawn speed) * (0.4))']]
    fail: [spawn-speed]
  always-rotated:
    of: solid-smash
    description: Objects are rotated whether the box is ticked or not.
    changes:
      Solid.blocks:
        [
          [
            "if <(rotate) = (1)> then\n  point in direction (pick random (-179) to (180))\nend",
            'point in direction (pick random (-179) to (180))',
          ],
        ]
    fail: [rotation-checkbox]
  one-fixed-angle:
    of: atrapa-figuras
    description: With the box ticked every object has the same tilt.
    changes:
      Figura.blocks: [['(pick random (1) to (360))', '(45)']]
    fail: [rotation-checkbox]
  rotation-style-hides-it:
    of: klickspiel
    description: The objects turn, but their rotation style keeps them upright.
    changes:
      project.yaml:
        - ['Würfel: { visible: false,', "Würfel: { visible: false, rotation: don't rotate,"]
        - ['Kugel: { visible: false,', "Kugel: { visible: false, rotation: don't rotate,"]
        - ['Kapsel: { visible: false,', "Kapsel: { visible: false, rotation: don't rotate,"]
    fail: [rotation-checkbox]
  colour-effect-cleared:
    of: solid-smash
    description: The colour is set and then cleared before the object shows.
    changes:
      Solid.blocks: [["show\nwait (3) seconds", "clear graphic effects\nshow\nwait (3) seconds"]]
    fail: [colour-dropdown]
  palette-only-changes-itself:
    of: tir-aux-formes
    description: The colour button changes its own costume and nothing else.
    changes:
      Palette.blocks: [['set [teinte v] to (((costume [number v]) - (1)) * (33))', '']]
    fail: [colour-dropdown]
  jump-on-space:
    of: solid-smash
    description: The space bar starts the jump, and 1 does nothing.
    changes:
      Robot.blocks: [['when [1 v] key pressed', 'when [space v] key pressed']]
    fail: [jump-key]
  jump-never-drawn:
    of: klickspiel
    description: The frog goes up and down within one frame.
    changes:
      Frosch.blocks:
        - ['glide (0.3) secs to x: (205) y: (-90)', 'change y by (60)']
        - ['glide (0.3) secs to x: (205) y: (-150)', 'change y by (-60)']
    fail: [jump-key]
    either: { stop-key: There is no jump to be seen stopping. }
  zero-does-nothing:
    of: tir-aux-formes
    description: The script for 0 was copied from the one for 1 and still switches the jump on.
    changes:
      Arbitre.blocks:
        [["when [0 v] key pressed\nset [actif v] to [non]", "when [0 v] key pressed\nset [actif v] to [oui]"]]
    fail: [stop-key]
  stops-the-wrong-script:
    of: solid-smash
    description: 0 stops its own script, so the jump goes on.
    changes:
      Robot.blocks: [["stop [other scripts in sprite v]\nset y to (-150)", 'stop [this script v]']]
    fail: [stop-key]
  letter-o-stops:
    of: atrapa-figuras
    description: The letter O stops the jump, and 0 does not.
    changes:
      Rana.blocks: [['when [0 v] key pressed', 'when [o v] key pressed']]
    fail: [stop-key]
