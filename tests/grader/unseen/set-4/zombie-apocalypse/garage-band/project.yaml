version: 1
variables: { secs: 15, points: 0, on: 1 }
monitors: [secs, points]
stage: { backdrops: [../art/yard.svg, ../art/lost.svg, ../art/won.svg] }
sprites:
  Drummer: { variables: { vx: 0, vy: 0 }, costumes: [../art/hero.svg, ../art/fire.svg] }
  Fan: { visible: false, costumes: [../art/zombie.svg] }
  Spotlight: { costumes: [../art/ring.svg] }
