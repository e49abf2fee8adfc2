import type { Actor } from './actor.ts';
import { SIZE } from './sizes.ts';
import { clearBubble, speak } from './speech.ts';
import type { Wait } from './thread.ts';
import { sleepUntil } from './waits.ts';

export interface Question {
  readonly actor: Actor;
  readonly text: string;
  /** The sprite says it. Otherwise it stands in the prompt. */
  readonly inBubble: boolean;
}

/** The queue of `ask and wait`. */
export class Questions {
  answer = '';
  /** The first is being shown. */
  queue: Question[] = [];
  private readonly answered = new WeakSet<Question>();

  /** The question that is being shown. */
  get current(): Question | undefined {
    return this.queue[0];
  }

  *ask(actor: Actor, text: string): Wait {
    actor.runtime.memory.take(SIZE.question);
    const question = { actor, text, inBubble: actor.visible && !actor.isStage };
    this.queue.push(question);
    if (this.queue.length === 1) this.show();
    yield* sleepUntil(actor, () => this.answered.has(question));
    const { trace } = actor.runtime;
    if (trace.detailed) trace.sensed({ kind: 'answer' });
  }

  /** Answers the open question. Returns whether there was one. */
  reply(answer: string): boolean {
    const question = this.queue.shift();
    if (!question) return false;
    this.answer = answer;
    this.answered.add(question);
    if (question.inBubble) clearBubble(question.actor);
    this.show();
    return true;
  }

  dropAskedBy(actor: Actor): void {
    const shown = this.current;
    if (!shown) return;
    this.queue = this.queue.filter((question) => question.actor !== actor);
    if (shown.actor !== actor) return;
    if (shown.inBubble) clearBubble(actor);
    this.show();
  }

  clear(): void {
    this.queue = [];
  }

  private show(): void {
    const question = this.current;
    if (!question) return;
    const { actor, text, inBubble } = question;
    if (inBubble) speak(actor, 'say', text);
    actor.runtime.trace.report(actor, { kind: 'question', text });
  }
}
