# Model-labelled from the assignment page. Each game meets every scored and required item. Each mistake is one of
# the games with a few edits: it fails the items under `fail` and passes the rest. Items under `either` are not judged.
games:
  obstkorb:
    description: German names and key hats. The arrows jump to the sides, each clone takes the next costume, and the next fruit notices a loss.
    bonus: []
  orchard:
    description: Polled keys and My Blocks. The stage makes the clones and watches the score, and fruit changes costume as it falls.
    bonus: []
  frutero:
    description: Spanish names and a start button to click. Fruit and bowl glide, a miss is a broadcast, and a sign ends the game.
    bonus: []
  hoshi:
    description: Japanese names and a title backdrop that wants the space key. A saucer named Cat keeps its place in a variable and catches planets, which the timer releases and gravity pulls.
    bonus: []
mistakes:
  white-backdrop:
    of: obstkorb
    description: The stage is still plain white.
    changes:
      project.yaml:
        - ['meadow.svg', 'white.svg']
    fail: [backdrop]
  no-backdrop:
    of: frutero
    description: The stage has an empty backdrop.
    changes:
      project.yaml:
        - ["  backdrops: [../art/kitchen.svg]\n", '']
    fail: [backdrop]
  bowl-fills-the-stage:
    of: orchard
    description: The bowl is wider than the stage, so it catches everything by itself.
    changes:
      Basket.blocks:
        - ['set size to (110) %', 'set size to (600) %']
    fail: [bowl]
    either:
      miss: Hardly reached while the bowl catches everything.
      lose: Hardly reached while the bowl catches everything.
  bowl-never-shown:
    of: hoshi
    description: The bowl is hidden for the title and never shown again.
    changes:
      Cat.blocks:
        - ["set [ばしょ v] to (0)\nshow", 'set [ばしょ v] to (0)']
    fail: [bowl]
    either:
      catch: A hidden bowl touches nothing.
      arrows-to-edges: The bowl moves, but nobody sees it.
      ad-keys: The bowl moves, but nobody sees it.
  two-costumes:
    of: obstkorb
    description: The fruit has only two costumes.
    changes:
      project.yaml:
        - ["      - { file: ../art/plum.svg, name: Pflaume }\n", '']
    fail: [three-costumes]
  two-costumes-while-falling:
    of: orchard
    description: The fruit flips between only two costumes.
    changes:
      project.yaml:
        - [', ../art/plum.svg, ../art/pear.svg', '']
    fail: [three-costumes]
  clone-every-three-seconds:
    of: frutero
    description: A fruit comes every three seconds.
    changes:
      Fruta.blocks:
        - ['wait (1) seconds', 'wait (3) seconds']
    fail: [clone-each-second]
  clones-too-often:
    of: orchard
    description: A fruit comes every half second.
    changes:
      Stage.blocks:
        - ['wait (1) seconds', 'wait (0.5) seconds']
    fail: [clone-each-second]
  clones-at-random-times:
    of: obstkorb
    description: The wait between fruit is random.
    changes:
      Obst.blocks:
        - ['wait (1) seconds', 'wait (pick random (1) to (4)) seconds']
    fail: [clone-each-second]
  falls-in-a-flash:
    of: obstkorb
    description: Fruit crosses the stage in a quarter of a second.
    changes:
      Obst.blocks:
        - ['change y by (-5)', 'change y by (-50)']
    fail: [fall-speed]
  falls-at-a-crawl:
    of: frutero
    description: Fruit takes 40 seconds to fall.
    changes:
      Fruta.blocks:
        - ['glide (3) secs', 'glide (40) secs']
    fail: [fall-speed]
  arrows-stop-short:
    of: obstkorb
    description: The arrows take the bowl less than halfway to the sides.
    changes:
      Korb.blocks:
        - ['(220)', '(100)']
        - ['(-220)', '(-100)']
    fail: [arrows-to-edges]
  arrows-swapped:
    of: orchard
    description: Each arrow moves the bowl the other way.
    changes:
      Basket.blocks:
        - ["<key (left arrow v) pressed?> then\n    slide (-12)", "<key (left arrow v) pressed?> then\nslide (12)"]
        - ["<key (right arrow v) pressed?> then\n    slide (12)", "<key (right arrow v) pressed?> then\nslide (-12)"]
    fail: [arrows-to-edges]
  both-arrows-go-right:
    of: frutero
    description: The left arrow script was copied and lacks its minus sign.
    changes:
      Cuenco.blocks:
        - ['x: (-240)', 'x: (240)']
    fail: [arrows-to-edges]
  a-and-d-move-ten:
    of: frutero
    description: The keys a and d move the bowl by 10.
    changes:
      Cuenco.blocks:
        - ['move (-20)', 'move (-10)']
        - ['move (20)', 'move (10)']
    fail: [ad-keys]
  a-goes-right:
    of: hoshi
    description: The key a moves the bowl by +20.
    changes:
      Cat.blocks:
        - ['by (-20)', 'by (20)']
    fail: [ad-keys]
  d-is-s:
    of: orchard
    description: The key s does what d should.
    changes:
      Basket.blocks:
        - ['key (d v)', 'key (s v)']
    fail: [ad-keys]
  costume-never-changes:
    of: frutero
    description: Nothing changes the costume.
    changes:
      Fruta.blocks:
        - ["\n  next costume", '']
    fail: [cycle-costumes]
  next-costume-in-the-clone:
    of: obstkorb
    description: Each clone takes the next costume once, so all wear the second.
    changes:
      Obst.blocks:
        - ["\n  next costume", '']
        - ["end\nshow", "end\nnext costume\nshow"]
    fail: [cycle-costumes]
  last-costume-left-out:
    of: hoshi
    description: The sum that picks a costume never reaches the fourth.
    changes:
      Sprite1.blocks:
        - ['mod (4)', 'mod (3)']
    fail: [cycle-costumes]
  fixed-start:
    of: frutero
    description: Every fruit starts at the same x.
    changes:
      Fruta.blocks:
        - ['(pick random (-200) to (200))', '(120)']
    fail: [random-start]
  random-only-once:
    of: obstkorb
    description: The random place is picked before the loop, so all the fruit of a game shares it.
    changes:
      Obst.blocks:
        - [
            "forever\n  go to x: (pick random (-220) to (220)) y: (170)",
            "go to x: (pick random (-220) to (220)) y: (170)\nforever",
          ]
    fail: [random-start]
  starts-at-any-height:
    of: orchard
    description: Fruit starts anywhere on the stage.
    changes:
      Fruit.blocks:
        - ["\nset y to (180)", '']
    fail: [random-start]
    either:
      clone-each-second: It also asks for the top.
      fall-speed: Fruit that starts low is down at once.
  original-shows:
    of: obstkorb
    description: The fruit sprite itself stays in view along the top.
    changes:
      Obst.blocks:
        - ["\nhide", '']
    fail: [hidden-original]
  original-shown-at-start:
    of: frutero
    description: The fruit sprite shows itself when play starts, and sits in the middle.
    changes:
      Fruta.blocks:
        - ['when I receive [empezar v]', "when I receive [empezar v]\nshow"]
    fail: [hidden-original]
  clones-never-show:
    of: orchard
    description: The clones stay hidden.
    changes:
      Fruit.blocks:
        - ["\nshow", '']
    fail: [hidden-original]
    either:
      catch: Hidden fruit touches nothing.
      bowl: Nothing can be caught.
      clone-each-second: It happens, but nobody sees it.
      fall-speed: It happens, but nobody sees it.
      cycle-costumes: It happens, but nobody sees it.
      random-start: It happens, but nobody sees it.
      miss: It happens, but nobody sees it.
  catch-adds-two:
    of: obstkorb
    description: A catch adds 2.
    changes:
      Obst.blocks:
        - ['change [Punkte v] by (1)', 'change [Punkte v] by (2)']
    fail: [catch]
  catch-deletes-too-soon:
    of: frutero
    description: The fruit starts the sound and is deleted at once.
    changes:
      Fruta.blocks:
        - ['play sound (bien v) until done', 'start sound (bien v)']
    fail: [catch]
  catch-does-not-wait:
    of: hoshi
    description: The fruit does not wait for the bowl to finish its sound.
    changes:
      Sprite1.blocks:
        - ['broadcast (キャッチ v) and wait', 'broadcast (キャッチ v)']
    fail: [catch]
  catch-is-silent:
    of: orchard
    description: A catch plays no sound.
    changes:
      Fruit.blocks:
        - ["\nplay sound (pop v) until done", '']
    fail: [catch]
  catch-never-deletes:
    of: obstkorb
    description: Caught fruit sinks through the bowl and scores again and again.
    changes:
      Obst.blocks:
        - ["play sound (Juhu v) until done\n    delete this clone", 'play sound (Juhu v) until done']
    fail: [catch]
  miss-costs-one:
    of: frutero
    description: A miss takes off 1.
    changes:
      Stage.blocks:
        - ['by (-2)', 'by (-1)']
    fail: [miss]
  fruit-too-small-to-miss:
    of: obstkorb
    description: The fruit is 24 px tall, so the stage never lets it below -180.
    changes:
      project.yaml:
        - ["    y: 170\n", "    y: 170\n    size: 50\n"]
    fail: [miss]
    either:
      lose: The score never falls.
      runs-again: No game ever ends.
  miss-line-out-of-reach:
    of: hoshi
    description: The fruit waits for a y below -220, which the stage never allows.
    changes:
      Sprite1.blocks:
        - ['(-176)', '(-220)']
    fail: [miss]
    either:
      lose: The score never falls.
      runs-again: No game ever ends.
  miss-sounds-like-a-catch:
    of: orchard
    description: A miss plays the sound of a catch.
    changes:
      Fruit.blocks:
        - ['(buzz v)', '(pop v)']
    fail: [miss]
  miss-is-silent:
    of: hoshi
    description: A miss plays no sound.
    changes:
      Sprite1.blocks:
        - ["\nstart sound (ドスン v)", '']
    fail: [miss]
  missed-fruit-stays:
    of: obstkorb
    description: Missed fruit lies at the bottom for ever.
    changes:
      Obst.blocks:
        - [
            "play sound (Platsch v) until done\n    delete this clone",
            "play sound (Platsch v) until done\nstop [this script v]",
          ]
    fail: [miss]
  losing-sound-cut-off:
    of: obstkorb
    description: The losing sound is started just before stop all, which cuts it.
    changes:
      Obst.blocks:
        - ['play sound (Verloren v) until done', 'start sound (Verloren v)']
    fail: [lose]
  losing-does-not-stop:
    of: hoshi
    description: The losing sound plays, but fruit goes on falling.
    changes:
      Cat.blocks:
        - ['stop [all v]', 'stop [this script v]']
    fail: [lose]
  loses-below-zero:
    of: orchard
    description: A score of 0 does not end the game.
    changes:
      Stage.blocks:
        - ['(score) < (1)', '(score) < (0)']
    fail: [lose]
  loses-only-at-zero:
    of: frutero
    description: Only a score of exactly 0 loses, so an odd score slips past.
    changes:
      Stage.blocks:
        - ['<not <(puntos) > (0)>>', '<(puntos) = (0)>']
    fail: [lose]
  losing-is-silent:
    of: frutero
    description: The game ends with no losing sound.
    changes:
      Cartel.blocks:
        - ['play sound (derrota v) until done', 'wait (1) seconds']
    fail: [lose]
  starts-at-six:
    of: orchard
    description: The score starts at 6.
    changes:
      Stage.blocks:
        - ['set [score v] to (10)', 'set [score v] to (6)']
    fail: [start-score]
  starts-at-twenty:
    of: obstkorb
    description: The score is saved as 10, but the flag sets it to 20.
    changes:
      Obst.blocks:
        - ['set [Punkte v] to (10)', 'set [Punkte v] to (20)']
    fail: [start-score]
  space-instead-of-flag:
    of: obstkorb
    description: No script has the green flag. The space key starts the game, and nothing says so.
    changes:
      Obst.blocks:
        - ['when flag clicked', 'when [space v] key pressed']
      Korb.blocks:
        - ['when flag clicked', 'when [space v] key pressed']
    fail: [green-flag]
    either:
      runs-again: The reset is there, under the wrong hat.
  starter-left-in:
    of: orchard
    description: The starter sprite still stands on the stage.
    changes:
      project.yaml:
        - ["sprites:\n", "sprites:\n  Lottie: { x: -150, y: 40, costumes: [../art/lottie.svg] }\n"]
    fail: [no-cat]
  starter-renamed-as-bowl:
    of: obstkorb
    description: The starter sprite was renamed and serves as the bowl.
    changes:
      project.yaml:
        - ['costumes: [../art/bowl.svg]', "size: 70\n    costumes: [../art/lottie.svg]"]
    fail: [no-cat]
  score-not-reset:
    of: obstkorb
    description: The score was saved as 10 and nothing sets it, so a second game is lost at once.
    changes:
      Obst.blocks:
        - ["\nset [Punkte v] to (10)", '']
    fail: [runs-again]
    either:
      start-score: It starts at 10 the first time only.
  sign-stays-up:
    of: frutero
    description: The closing sign is never hidden again.
    changes:
      Cartel.blocks:
        - ["when flag clicked\nhide\n\n", '']
    fail: [runs-again]
  bowl-not-put-back:
    of: frutero
    description: The bowl starts where the last game left it.
    changes:
      Cuenco.blocks:
        - ["when flag clicked\nset x to (0)\n\n", '']
    fail: [runs-again]
  fruit-counter-not-reset:
    of: hoshi
    description: The count of fruit is kept, so the second game waits as long as the first one lasted.
    changes:
      Stage.blocks:
        - ["\nset [かず v] to (0)", '']
    fail: [runs-again]
