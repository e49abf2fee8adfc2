# For each step of the task, the rubric items that tick it off.
- [three-kinds, random-spawn]
- [score-shown, points-by-kind]
- [countdown, end-stops-play, final-score]
- [start-screen, duration-input, minimum-duration, start-button, play-again]
- [spawn-speed, rotation-checkbox, colour-dropdown]
- [jump-key, stop-key]
