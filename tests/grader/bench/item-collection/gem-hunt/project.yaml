version: 1
variables: { gems: 0, time: 10 }
monitors: [gems, time]
stage:
  backdrops: [../art/grass.svg]
sprites:
  Gem: { x: -180, y: 110, scripts: Gem.blocks, costumes: [../art/gem.svg], sounds: [../art/coin.wav] }
  Gem2: { x: -70, y: 20, scripts: Gem.blocks, costumes: [../art/gem.svg], sounds: [../art/coin.wav] }
  Gem3: { x: 40, y: 130, scripts: Gem.blocks, costumes: [../art/gem.svg], sounds: [../art/coin.wav] }
  Gem4: { x: 130, y: -40, scripts: Gem.blocks, costumes: [../art/gem.svg], sounds: [../art/coin.wav] }
  Gem5: { x: 200, y: 80, scripts: Gem.blocks, costumes: [../art/gem.svg], sounds: [../art/coin.wav] }
  Rock: { x: -200, y: -60, scripts: Rock.blocks, costumes: [../art/rock.svg] }
  Rock2: { x: -110, y: 140, scripts: Rock.blocks, costumes: [../art/rock.svg] }
  Rock3: { x: 10, y: 50, scripts: Rock.blocks, costumes: [../art/rock.svg] }
  Rock4: { x: 110, y: 70, scripts: Rock.blocks, costumes: [../art/rock.svg] }
  Rock5: { x: 190, y: -120, scripts: Rock.blocks, costumes: [../art/rock.svg] }
  Bat: { x: -150, y: 40, scripts: Bat.blocks, costumes: [../art/bat.svg] }
  Bat2: { x: -30, y: 100, scripts: Bat.blocks, costumes: [../art/bat.svg] }
  Bat3: { x: 70, y: -20, scripts: Bat.blocks, costumes: [../art/bat.svg] }
  Bat4: { x: 160, y: 140, scripts: Bat.blocks, costumes: [../art/bat.svg] }
  Bat5: { x: -90, y: -50, scripts: Bat.blocks, costumes: [../art/bat.svg] }
  Beetle:
    y: -150
    costumes: [../art/beetle.svg]
    sounds: [../art/crash.wav, ../art/sad.wav, ../art/fanfare.wav]
