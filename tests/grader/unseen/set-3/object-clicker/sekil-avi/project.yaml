version: 1
variables: { puan: 14, kalan: 0, süre: 10, kademe: 3, dön: 0, ton: 0 }
lists: { adlar: [Çok Yavaş, Yavaş, Normal, Hızlı, Çok Hızlı] }
monitors: [{ variable: puan, visible: false }, { variable: kalan, visible: false }]
stage:
  backdrops: [../art/giris.svg, ../art/field.svg, ../art/bitti.svg]
  backdrop: bitti
  scripts: |
    when flag clicked
    switch backdrop to (giris v)

    when backdrop switches to [giris v]
    set [puan v] to (0)
    hide variable [puan v]
    hide variable [kalan v]

    when backdrop switches to [field v]
    show variable [puan v]
    show variable [kalan v]
    reset timer
    repeat until <(timer) > (süre)>
      set [kalan v] to ([ceiling v] of ((süre) - (timer)))
    end
    set [kalan v] to (0)
    switch backdrop to (bitti v)
sprites:
  Düğme:
    y: -110
    costumes: [../art/play.svg, { name: tekrar, box: [150, 40], colour: orange, words: Tekrar oyna }]
    scripts: |
      when backdrop switches to [giris v]
      switch costume to (play v)
      show

      when this sprite clicked
      if <(backdrop [name v]) = [bitti]> then
        say []
        switch backdrop to (giris v)
      else
        hide
        ask [Kaç saniye oynamak istersin?] and wait
        repeat until <((answer) * (1)) > (0)>
          ask [Sıfırdan büyük bir sayı yaz!] and wait
        end
        set [süre v] to (answer)
        switch backdrop to (field v)
      end

      when backdrop switches to [bitti v]
      switch costume to (tekrar v)
      show
      say (join [Puanın: ] (puan))
  Ray:
    y: 50
    costumes: [{ box: [180, 8], colour: gray }]
    scripts: |
      when flag clicked
      forever
        if <(backdrop [number v]) = (1)> then
          show
        else
          hide
        end
      end
  Topuz:
    y: 50
    costumes: [{ box: [18, 30], colour: navy }]
    scripts: |
      when backdrop switches to [giris v]
      show
      repeat until <(backdrop [number v]) > (1)>
        if <<mouse down?> and <<([abs v] of ((mouse y) - (50))) < (20)> and <([abs v] of (mouse x)) < (99)>>> then
          set [kademe v] to ((round ((mouse x) / (40))) + (3))
        end
        set x to (((kademe) - (3)) * (40))
        say (item (kademe) of [adlar v])
      end
      hide
  Kutu:
    x: -120
    y: -30
    costumes: [../art/off.svg, ../art/on.svg]
    scripts: |
      when backdrop switches to [giris v]
      show
      think [Döndür?]

      when this sprite clicked
      next costume

      when backdrop switches to [field v]
      set [dön v] to ((costume [number v]) - (1))
      hide
  Boya:
    x: 130
    y: -30
    costumes:
      - { name: k, box: [90, 30], colour: red, words: Kırmızı }
      - { name: y, box: [90, 30], colour: green, words: Yeşil }
      - { name: m, box: [90, 30], colour: blue, words: Mavi }
    scripts: |
      when backdrop switches to [giris v]
      show

      when this sprite clicked
      next costume

      when backdrop switches to [field v]
      set [ton v] to (((costume [number v]) - (1)) * (66))
      hide
  Şekil:
    visible: false
    costumes: [../art/cube.svg, ../art/sphere.svg, ../art/capsule.svg]
    scripts: |
      when I start as a clone
      switch costume to (pick random (1) to (3))
      set [color v] effect to (ton)
      point in direction ((90) + ((dön) * (pick random (0) to (359))))
      go to x: (pick random (-160) to (210)) y: (pick random (-130) to (120))
      show
      wait (3) seconds
      delete this clone

      when this sprite clicked
      change [puan v] by (costume [number v])
      delete this clone

      when backdrop switches to [bitti v]
      delete this clone
  Kurbağa:
    x: -210
    y: -150
    costumes: [../art/frog.svg]
    scripts: |
      when [1 v] key pressed
      forever
        glide (0.3) secs to x: (-210) y: (-90)
        glide (0.3) secs to x: (-210) y: (-150)
      end

      when [0 v] key pressed
      stop [other scripts in sprite v]
      set y to (-150)
  Bulut:
    y: 150
    rotation: don't rotate
    costumes: [../art/cloud.svg]
    scripts: |
      when flag clicked
      go to [back v] layer
      forever
        move (1) steps
        if on edge, bounce
      end

      when backdrop switches to [field v]
      repeat until <(backdrop [number v]) = (3)>
        create clone of (Şekil v)
        wait ((2) / (kademe)) seconds
      end
