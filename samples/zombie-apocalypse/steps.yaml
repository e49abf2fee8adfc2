# For each step of the task, the rubric items that tick it off.
- [backdrop, music, wasd, player-faces]
- [crosshair, shoot-costume, shoot-sound]
- [zombie-clones, random-spawn, safe-spawn, zombies-chase, zombie-faces]
- [click-kills, sound-kill, kill-count]
- [sound-hit, game-over, game-ends, countdown, survive-message, sound-win, sound-lose]
