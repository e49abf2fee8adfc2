import { render, type Message } from './message.ts';

/** Input that cannot be used. Its reason is written for the user; any other error is a fault of ours. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly reason: Message;

  constructor(reason: Message, options?: ErrorOptions) {
    super(render(reason), options);
    this.reason = reason;
  }
}
