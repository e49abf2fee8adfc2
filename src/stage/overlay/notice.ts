import { render } from '../../messages/index.ts';
import type { TraceEvent } from '../../runtime/index.ts';
import { wording } from '../messages.ts';
import { make, setText } from './markup.ts';

/** Says why a script or the game was ended, until it is closed or the game is stopped or started. */
export class Notice {
  private readonly text = make('p');
  private readonly closer = make('button', { type: 'button' }, '×');
  readonly element = make('div', { class: 'stage-notice', role: 'alert', hidden: '' }, this.text, this.closer);

  constructor(stage: HTMLElement) {
    this.closer.addEventListener('click', () => {
      this.hide();
      stage.focus({ preventScroll: true });
    });
  }

  follow(event: TraceEvent): void {
    if (event.kind === 'stop-all') this.hide();
    if (event.kind !== 'warning') return;
    this.element.hidden = false;
    this.closer.ariaLabel = wording('close-notice');
    setText(this.text, render(event.message));
  }

  hide(): void {
    this.element.hidden = true;
  }
}
