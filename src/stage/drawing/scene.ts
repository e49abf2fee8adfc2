import { CanvasRenderer, Container, Matrix, Sprite, Ticker, WebGLRenderer, type Texture } from 'pixi.js';
import {
  poseOf,
  STAGE_HEIGHT,
  STAGE_WIDTH,
  type Actor,
  type GraphicEffects,
  type Runtime,
} from '../../runtime/index.ts';
import { EffectsMesh } from './effects-mesh.ts';
import { Textures, textureScale } from './textures.ts';

/** From this many pixels to a unit, the pen's pixels are shown as squares rather than blurred. */
const BLOCKY_PEN_ZOOM = 2;

// PixiJS would ask for every refresh of the display, only to free unused textures. `draw` gives it its turns.
Ticker.system.autoStart = false;

function isAtMostGhost({ color, fisheye, whirl, pixelate, mosaic, brightness }: GraphicEffects): boolean {
  return !(color || fisheye || whirl || pixelate || mosaic || brightness);
}

function canBeSeen({ visible, effects, picture, size }: Actor): boolean {
  return visible && effects.ghost < 100 && picture.width > 0 && size !== 0;
}

function inSight({ stage, cast }: Runtime): Actor[] {
  return [stage, ...cast.layers].filter(canBeSeen);
}

/** Gets ready the pixels of all that is in sight. */
export function drawAhead(runtime: Runtime, zoom: number): Promise<unknown> {
  return Promise.all(
    inSight(runtime).map((actor) => actor.picture.drawAhead(textureScale(poseOf(actor).scale * zoom))),
  );
}

/** Draws a runtime's backdrop, pen and sprites on one canvas. It decides nothing about the game. */
export class Scene {
  readonly canvas: HTMLCanvasElement;
  private readonly renderer: WebGLRenderer | CanvasRenderer;
  private readonly hasWebGl: boolean;
  private readonly textures: Textures;
  private readonly root = new Container();
  private readonly pen = new Sprite();
  private readonly sprites: Sprite[] = [];
  private readonly meshes: EffectsMesh[] = [];
  private readonly matrix = new Matrix();
  private penDrawn: readonly unknown[] = [];
  /** All that the last drawing depended on, so that a still stage costs no drawing. */
  private drawn: readonly unknown[] = [];

  private constructor(renderer: WebGLRenderer | CanvasRenderer) {
    this.renderer = renderer;
    this.canvas = renderer.canvas;
    this.hasWebGl = renderer instanceof WebGLRenderer;
    this.textures = new Textures(this.hasWebGl);
    // A new canvas is black until something is drawn on it.
    renderer.render(this.root);
  }

  /** Falls back to a plain canvas where WebGL will not start. */
  static async create(triesWebGl: boolean): Promise<Scene> {
    const renderer = triesWebGl ? new WebGLRenderer() : new CanvasRenderer();
    try {
      await renderer.init({
        width: STAGE_WIDTH,
        height: STAGE_HEIGHT,
        background: 'white',
        skipExtensionImports: true,
      });
    } catch (error) {
      if (triesWebGl) return Scene.create(false);
      throw error;
    }
    return new Scene(renderer);
  }

  /** `zoom` is the screen's pixels to a stage unit. */
  draw(runtime: Runtime, zoom: number): void {
    const actors = inSight(runtime);
    const textures = actors.map((actor) => this.textureOf(actor, zoom));
    const state: unknown[] = [zoom, runtime, runtime.penLayer.version, ...textures];
    for (const actor of actors) state.push(poseOf(actor), Math.round(actor.x), Math.round(actor.y), actor.effects);
    if (isSame(state, this.drawn)) return;
    this.drawn = state;

    const used = { sprites: 0, meshes: 0 };
    const nodes = actors.map((actor, index) => this.nodeFor(actor, textures[index]!, used));
    if (this.updatePen(runtime, zoom)) nodes.splice(actors[0]?.isStage ? 1 : 0, 0, this.pen);
    if (!isSame(nodes, this.root.children)) {
      this.root.removeChildren();
      for (const node of nodes) this.root.addChild(node);
    }
    const [width, height] = [Math.round(STAGE_WIDTH * zoom), Math.round(STAGE_HEIGHT * zoom)];
    if (width !== this.canvas.width) this.renderer.resize(width, height);
    this.root.scale.set(width / STAGE_WIDTH, height / STAGE_HEIGHT);
    this.renderer.render(this.root);
    Ticker.system.update();
  }

  /** WebGL keeps a drawing readable only until the browser has shown it. */
  redraw(runtime: Runtime, zoom: number): void {
    this.drawn = [];
    this.draw(runtime, zoom);
  }

  destroy(): void {
    this.renderer.destroy();
    this.canvas.remove();
  }

  private textureOf(actor: Actor, zoom: number): Texture {
    const { picture, effects } = actor;
    const scale = textureScale(poseOf(actor).scale * zoom);
    if (this.hasWebGl || isAtMostGhost(effects)) return this.textures.ofPicture(picture, scale);
    // Painted pixels are blurred a second time when they are turned, so a turned costume gets more of them.
    return this.textures.withEffects(picture, poseOf(actor).turn % 90 === 0 ? scale : 2 * scale, effects);
  }

  private nodeFor(actor: Actor, texture: Texture, used: { sprites: number; meshes: number }): Container {
    if (this.hasWebGl && !isAtMostGhost(actor.effects)) {
      const effects = (this.meshes[used.meshes++] ??= new EffectsMesh());
      effects.show(texture, actor.picture, actor.effects);
      return this.placed(effects.mesh, actor, 1, 1);
    }
    const sprite = (this.sprites[used.sprites++] ??= new Sprite());
    sprite.texture = texture;
    sprite.alpha = 1 - actor.effects.ghost / 100;
    // An upright picture is sharpest with its edges on whole pixels.
    sprite.roundPixels = poseOf(actor).turn % 90 === 0;
    return this.placed(sprite, actor, texture.width, texture.height);
  }

  /** Lays a node of some size over the actor's costume. */
  private placed(node: Container, actor: Actor, width: number, height: number): Container {
    const { picture, scale, turn, mirrored } = poseOf(actor);
    this.matrix
      .set(picture.width / width, 0, 0, picture.height / height, -picture.centreX, -picture.centreY)
      .scale(mirrored ? -scale : scale, scale)
      .rotate((turn * Math.PI) / 180)
      .translate(STAGE_WIDTH / 2 + Math.round(actor.x), STAGE_HEIGHT / 2 - Math.round(actor.y));
    node.setFromMatrix(this.matrix);
    return node;
  }

  /** Returns whether the pen has drawn at all. */
  private updatePen({ penLayer: { pixels, version } }: Runtime, zoom: number): boolean {
    if (!pixels) return false;
    const scaleMode = zoom >= BLOCKY_PEN_ZOOM ? 'nearest' : 'linear';
    const state = [pixels, version, scaleMode];
    if (isSame(state, this.penDrawn)) return true;
    this.penDrawn = state;
    this.pen.texture = this.textures.refreshed(pixels);
    this.pen.texture.source.scaleMode = scaleMode;
    this.pen.texture.source.style.update();
    return true;
  }
}

function isSame(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}
