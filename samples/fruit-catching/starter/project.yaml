version: 1
assignment: fruit-catching
stage:
  backdrops: [farm.svg]
sprites:
  Bowl: { x: -110, y: -60, layer: 3, costumes: [bowl.svg] }
  Apple: { x: 0, y: 60, layer: 1, costumes: [apple.svg] }
  Bananas: { x: 110, y: 60, layer: 2, costumes: [bananas.svg] }
