import {
  clamp,
  crownBox,
  STAGE_HEIGHT,
  STAGE_WIDTH,
  type Actor,
  type Bubble,
  type Runtime,
} from '../../runtime/index.ts';
import { wording } from '../messages.ts';
import { make } from './markup.ts';

/** The room for the tail, under the bubble. */
const TAIL_HEIGHT = 12;

class BubbleView {
  readonly element = make('div', { class: 'stage-bubble', role: 'note', dir: 'auto' });
  private shown: Bubble | undefined;
  private width = 0;
  private height = 0;
  private side: 'left' | 'right' = 'right';

  show(actor: Actor, bubble: Bubble): void {
    const { element } = this;
    if (bubble.text !== this.shown?.text || bubble.style !== this.shown.style || this.width === 0) {
      this.shown = bubble;
      element.textContent = bubble.text;
      element.dataset['style'] = bubble.style;
      element.ariaLabel = wording(bubble.style === 'say' ? 'says' : 'thinks', { sprite: actor.name });
      this.width = element.offsetWidth;
      this.height = element.offsetHeight + TAIL_HEIGHT;
    }
    this.place(actor);
  }

  /** As in Scratch, it stays on its side of the sprite until only the other side has room. */
  private place(actor: Actor): void {
    const box = crownBox(actor);
    const lefts = {
      right: STAGE_WIDTH / 2 + box.right,
      left: STAGE_WIDTH / 2 + box.left - this.width,
    };
    const fitsRight = lefts.right + this.width <= STAGE_WIDTH;
    if (fitsRight !== lefts.left >= 0) this.side = fitsRight ? 'right' : 'left';
    const x = clamp(lefts[this.side], 0, STAGE_WIDTH - this.width);
    const y = Math.max(0, Math.min(STAGE_HEIGHT / 2 - box.bottom, STAGE_HEIGHT) - this.height);
    this.element.dataset['side'] = this.side;
    this.element.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
  }
}

/** What sprites say and think. */
export class Bubbles {
  readonly element = make('div', { 'aria-live': 'polite' });
  private readonly views = new Map<Actor, BubbleView>();

  show(runtime: Runtime): void {
    const speakers = new Set(runtime.cast.layers.filter((actor) => actor.bubble && actor.visible));
    for (const [actor, view] of this.views) {
      if (speakers.has(actor)) continue;
      view.element.remove();
      this.views.delete(actor);
    }
    for (const actor of speakers) this.viewOf(actor).show(actor, actor.bubble!);
  }

  private viewOf(actor: Actor): BubbleView {
    let view = this.views.get(actor);
    if (!view) {
      view = new BubbleView();
      this.views.set(actor, view);
      this.element.append(view.element);
    }
    return view;
  }
}
