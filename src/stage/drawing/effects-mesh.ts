import { Mesh, MeshGeometry, Shader, Texture, UniformGroup } from 'pixi.js';
import type { Picture } from '../../media/index.ts';
import { tilesAcross, type GraphicEffects } from '../../runtime/index.ts';

const vertex = `
  attribute vec2 aPosition;
  varying vec2 vSpot;
  uniform mat3 uProjectionMatrix;
  uniform mat3 uWorldTransformMatrix;
  uniform mat3 uTransformMatrix;

  void main() {
    vec3 place = uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix * vec3(aPosition, 1.0);
    gl_Position = vec4(place.xy, 0.0, 1.0);
    vSpot = aPosition;
  }`;

// The same steps as the runtime's `distort` and `tint`, which collisions go by. A browser test holds the two together.
const fragment = `precision highp float;
  varying vec2 vSpot;
  uniform sampler2D uTexture;
  uniform vec2 uCell;
  uniform float uTiles;
  uniform float uWhirl;
  uniform float uBulge;
  uniform float uHueTurn;
  uniform float uRecolours;
  uniform float uBrightness;
  uniform float uOpacity;

  vec2 distort(vec2 spot) {
    if (uTiles > 1.0) spot = fract(spot * uTiles);
    if (uCell.x > 0.0) spot = (floor(spot / uCell) + 0.5) * uCell;
    vec2 away = spot - 0.5;
    float radius = 2.0 * length(away);
    if (radius == 0.0 || radius >= 1.0) return spot;
    float turn = -uWhirl * (1.0 - radius) * (1.0 - radius);
    away = vec2(away.x * cos(turn) + away.y * sin(turn), away.y * cos(turn) - away.x * sin(turn));
    return 0.5 + away * pow(radius, uBulge) / radius;
  }

  float sixthsOfHue(vec3 colour, float most, float spread) {
    if (most == colour.r) return (colour.g - colour.b) / spread;
    if (most == colour.g) return 2.0 + (colour.b - colour.r) / spread;
    return 4.0 + (colour.r - colour.g) / spread;
  }

  vec3 recolour(vec3 colour) {
    float most = max(colour.r, max(colour.g, colour.b));
    float spread = most - min(colour.r, min(colour.g, colour.b));
    float sixths = 0.0;
    if (most < 0.055) {
      most = 0.055;
      spread = most;
    } else if (spread < 0.09 * most) {
      spread = 0.09 * most;
    } else {
      sixths = sixthsOfHue(colour, most, spread);
    }
    vec3 wheel = mod(vec3(5.0, 3.0, 1.0) + sixths + 6.0 * uHueTurn, 6.0);
    return most - spread * clamp(min(wheel, 4.0 - wheel), 0.0, 1.0);
  }

  void main() {
    // The bias keeps a jump between tiles or cells from being taken for a picture that is far away.
    vec4 texel = texture2D(uTexture, distort(vSpot), -16.0);
    vec3 colour = texel.rgb / max(texel.a, 0.001);
    if (uRecolours > 0.0) colour = recolour(colour);
    gl_FragColor = vec4(clamp(colour + uBrightness, 0.0, 1.0), 1.0) * texel.a * uOpacity;
  }`;

/** A unit square that draws a texture with all seven graphic effects. */
export class EffectsMesh {
  readonly mesh: Mesh<MeshGeometry, Shader>;
  private readonly settings = new UniformGroup({
    uCell: { type: 'vec2<f32>', value: new Float32Array(2) },
    uTiles: { type: 'f32', value: 1 },
    uWhirl: { type: 'f32', value: 0 },
    uBulge: { type: 'f32', value: 1 },
    uHueTurn: { type: 'f32', value: 0 },
    uRecolours: { type: 'f32', value: 0 },
    uBrightness: { type: 'f32', value: 0 },
    uOpacity: { type: 'f32', value: 1 },
  });
  private readonly shader = Shader.from({
    gl: { vertex, fragment, name: 'graphic-effects' },
    resources: { uTexture: Texture.EMPTY.source, settings: this.settings },
  });

  constructor() {
    this.mesh = new Mesh({ geometry: new MeshGeometry({}), shader: this.shader });
  }

  show(texture: Texture, { width, height }: Picture, effects: GraphicEffects): void {
    const { uniforms } = this.settings;
    const cell = Math.abs(effects.pixelate) / 10;
    this.shader.resources['uTexture'] = texture.source;
    uniforms.uCell.set([cell / width, cell / height]);
    uniforms.uTiles = tilesAcross(effects);
    uniforms.uWhirl = (effects.whirl * Math.PI) / 180;
    uniforms.uBulge = Math.max(0, 1 + effects.fisheye / 100);
    uniforms.uHueTurn = (effects.color / 200) % 1 || 0;
    uniforms.uRecolours = Number(effects.color !== 0);
    uniforms.uBrightness = effects.brightness / 100;
    uniforms.uOpacity = 1 - effects.ghost / 100;
    this.settings.update();
  }
}
