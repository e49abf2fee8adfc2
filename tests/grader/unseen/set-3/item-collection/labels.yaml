# Model-labelled from the assignment page alone, with no sight of the grader or the sample.
games:
  saaristo:
    description: Finnish. A turn-and-go boat with momentum and three hit points. Items and both kinds of danger are clones of one sprite. The endings are backdrops with words drawn as paths, chosen by arithmetic.
    bonus: [health, screen-wrap]
  stamp-garden:
    description: The player follows the mouse after a speech. Items exist only in lists, are stamped with the pen and are taken by distance. Gold ones add time. It ends by a mode variable, with no stop all.
    bonus: [extra-time]
  deep-mine:
    description: A title to click, WASD on an unseen hit box with a skin that follows it, two floors, a count and points, and signs drawn as paths.
    bonus: [walls, directional-costumes, explosion, points-label, item-values, levels]
  zabka:
    description: Polish. Key hats hop the player. Endings are backdrop hats, the win is counted apart from the shown count, and a harmless rock is placed at random.
    fail:
      count-starts-zero: The count is cleared when a game ends and not at the flag, so a restart in mid-game keeps it.
      five-still-dangers: The loop is off by one and makes four thorns. The rock is harmless.
      sound-win: The fanfare is started just before stop all.
  bahce:
    description: Turkish. A sliding player that finds dangers by colour and bounces at the edges. The original gem is an item too, and a drifting cloud speaks the endings.
    fail:
      faces-direction: The direction is worked out, but the rotation style is don't rotate, so nothing shows.
      win-message: Five clones and the original make six gems, and the win comes at the fifth.
      countdown: A tick is played until done before each wait, so the time falls by 1 every 1.5 s.
    bonus: [walls]
  museum-heist:
    description: Asks a code name. Keys and costumes are chosen by joined text, the count is a list's length, guards circle, and the message is a shown variable.
    fail:
      random-placement: Each trap goes to a random place, and then its clone moves to a fixed one from a list.
      danger-ends-game: Being caught stops only that script, so the thief, the guards and the clock go on.
    bonus: [directional-costumes]
  ruimte:
    description: Dutch. Starts on any key. The ship never stops and WASD turns it. The clock shows tenths, and stars fade when taken.
    fail:
      collect-item: A fading star is counted about three times.
      five-moving-dangers: The first of five comets has speed 0, so four move.
      timeout-loses: At time 0 it says Game Over just before stop all, so the words are never seen.
    bonus: [screen-wrap, explosion]
  hutan:
    description: Indonesian. A speech, then a click on the player starts it. Two lives, bobbing items, thorns that spin in place, and signs drawn as paths.
    fail:
      count-label: The count is hidden for the introduction and never shown again, as the time is shown twice instead.
      sound-collect: The item broadcasts makan and the sound waits for another message, Makan!.
    bonus: [health]
