import type { Question, Runtime } from '../../runtime/index.ts';
import { isTyping } from '../input/keys.ts';
import { wording } from '../messages.ts';
import { make, setText } from './markup.ts';

/** Where the player answers `ask and wait`. */
export class Prompt {
  private readonly text = make('p', { dir: 'auto' });
  private readonly input = make('input', { type: 'text', dir: 'auto', autocomplete: 'off', enterkeyhint: 'send' });
  readonly element = make(
    'form',
    { class: 'stage-prompt', hidden: '' },
    this.text,
    this.input,
    make('button', { 'aria-label': wording('send') }),
  );
  private readonly stage: HTMLElement;
  private shown: Question | undefined;

  constructor(stage: HTMLElement) {
    this.stage = stage;
    this.element.addEventListener('submit', (event) => {
      event.preventDefault();
      const runtime = this.shown?.actor.runtime;
      if (runtime && runtime.questions.current === this.shown) runtime.input({ answer: this.input.value });
      this.input.value = '';
    });
  }

  show({ questions: { current } }: Runtime): void {
    if (current === this.shown) return;
    this.shown = current;
    const hadFocus = this.element.contains(document.activeElement);
    this.element.hidden = !current;
    if (!current) {
      if (hadFocus) this.stage.focus({ preventScroll: true });
      return;
    }
    setText(this.text, current.inBubble ? '' : current.text);
    this.input.ariaLabel = current.text || wording('answer');
    if (!hadFocus) this.input.value = '';
    if (!isTyping(document.activeElement)) this.input.focus({ preventScroll: true });
  }
}
