import { InputError, type Message, type MessageParams } from '../messages/index.ts';
import { say } from './messages.ts';

const STATUSES = {
  'bad-name': 400,
  'bad-request': 400,
  'signed-out': 401,
  'wrong-code': 401,
  'not-teacher': 401,
  closed: 403,
  'too-many-students': 403,
  'too-many-attempts': 403,
  'wrong-link': 404,
  'not-found': 404,
  'changed-elsewhere': 409,
  'too-large': 413,
  'not-a-project': 422,
  'too-often': 429,
  fault: 500,
  'studio-full': 507,
  'disk-full': 507,
} as const;

type Cause = keyof typeof STATUSES;

/** A studio's no, the same on both sides of the wire. */
export class Refusal extends InputError {
  readonly status: number;

  constructor(status: number, reason: Message) {
    super(reason);
    this.status = status;
  }

  static is(error: unknown, cause: Cause): boolean {
    return error instanceof Refusal && error.reason.key === say(cause).key;
  }
}

export function refusal(cause: Cause, params?: MessageParams): Refusal {
  return new Refusal(STATUSES[cause], say(cause, params));
}
