# For each step of the task, the rubric items that tick it off.
- [player-moves, faces-direction]
- [five-items, count-label, count-starts-zero, collect-item, sound-collect]
- [win-message, sound-win]
- [
    five-still-dangers,
    five-moving-dangers,
    random-placement,
    danger-game-over,
    danger-ends-game,
    sound-danger,
    sound-lose,
  ]
- [countdown, timeout-loses]
