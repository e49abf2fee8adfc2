# For each step of the task, the rubric items that tick it off.
- [no-cat, backdrop, bowl, arrows-to-edges, ad-keys]
- [three-costumes, green-flag, hidden-original, clone-each-second, random-start, fall-speed, cycle-costumes]
- [start-score, catch]
- [miss]
- [lose, runs-again]
