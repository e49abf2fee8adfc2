version: 1
variables: { gems: 0, time left: 30, state: ready, dx: 0, dy: 0, name: '' }
lists: { on stage: [] }
monitors: [{ variable: gems, style: label, caption: Gems found }, time left]
stage: { backdrops: [../art/field.svg, ../art/lost.svg, ../art/won.svg], sounds: [../art/sad.wav, ../art/fanfare.wav] }
sprites:
  Blob: { costumes: [../art/right.svg, ../art/left.svg, ../art/up.svg, ../art/down.svg] }
  Jewel: { visible: false, costumes: [../art/gem.svg], sounds: [../art/ding.wav] }
  Weed: { visible: false, costumes: [../art/thorn.svg] }
  Rain: { visible: false, direction: 180, costumes: [../art/wasp.svg] }
