import { InputError, type Message } from '../messages/index.ts';
import { LIMITS } from './limits.ts';
import { say } from './messages.ts';
import { Refusal } from './refusal.ts';
import { SECRET_HEADER } from './shapes.ts';

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/** For what carries no file. A laptop that was closed never answers, and a page must be able to say so. */
const PATIENCE_SECONDS = 20;

/** Talks to a studio, from a page or from Node. Every failure is an `InputError`. */
export class StudioClient {
  private readonly api: URL;
  private readonly secret: string | undefined;

  /** `page` is the student link, or a page beside it. */
  constructor(page: string | URL, secret?: string) {
    [this.api, this.secret] = [new URL('api/', page), secret];
  }

  async ask<Answer>(method: Method, path: string, body?: object, seconds?: number): Promise<Answer> {
    const isFile = body instanceof Uint8Array;
    const sent = isFile ? (body as BodyInit) : JSON.stringify(body);
    const patience = seconds ?? (isFile ? LIMITS.uploadSeconds : PATIENCE_SECONDS);
    const { status, bytes } = await this.call(method, path, patience, sent);
    return jsonIn(bytes, status) as Answer;
  }

  async file(path: string): Promise<Uint8Array> {
    return (await this.call('GET', path, LIMITS.uploadSeconds)).bytes;
  }

  private async call(
    method: Method,
    path: string,
    seconds: number,
    body?: BodyInit,
  ): Promise<{ status: number; bytes: Uint8Array }> {
    let response: Response;
    let bytes: Uint8Array;
    try {
      const headers = this.secret === undefined ? undefined : { [SECRET_HEADER]: this.secret };
      response = await fetch(new URL(path, this.api), {
        method,
        headers,
        body,
        signal: AbortSignal.timeout(Math.ceil(seconds) * 1000),
      });
      bytes = new Uint8Array(await response.arrayBuffer());
    } catch (error) {
      throw new InputError(say('unreachable'), { cause: error });
    }
    const { status } = response;
    if (response.ok) return { status, bytes };
    const reason = (jsonIn(bytes, status) as { reason?: Message } | null)?.reason;
    throw typeof reason?.key === 'string' ? new Refusal(status, reason) : oddAnswer(status);
  }
}

function jsonIn(bytes: Uint8Array, status: number): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw oddAnswer(status);
  }
}

/** A proxy answers for a studio that is not running. */
function oddAnswer(status: number): InputError {
  return new InputError(status >= 500 ? say('unreachable') : say('odd-answer', { status }));
}
