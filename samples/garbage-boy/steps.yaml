# For each step of the task, the rubric items that tick it off.
- [terminal-look, wasd, obstacles]
- [pick-up, health-shown, sadness, home-needs-garbage, reach-home]
- [three-rats, rats-random-spawn, rat-kills]
- [next-level, rats-speed-up, rats-random-move, big-ben]
- [inventory, inventory-carries-over, bottle-pauses-rats, chocolate-speeds-up]
- [start-screen, sound]
