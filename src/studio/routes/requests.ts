import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import type * as z from 'zod';
import { refusal } from '../../studio-protocol/index.ts';

export interface Served {
  Bindings: HttpBindings;
}

type Call = Pick<Context<Served>, 'env'>;

const MOST_JSON_BYTES = 4096;

/** The body as it arrives. Leaving it early keeps the connection, so that a refusal still gets through. */
export function uploadIn({ env }: Call): AsyncIterable<Uint8Array> {
  return env.incoming.iterator({ destroyOnReturn: false });
}

/** A browser that is cut off while it sends shows a network error, and not the reason. So the rest is taken first. */
export async function discardBody(call: Call, mostBytes: number): Promise<void> {
  let size = 0;
  try {
    for await (const chunk of uploadIn(call)) if ((size += chunk.length) > mostBytes) return;
  } catch {
    // The sender has gone.
  }
}

export function checked<Value>(value: unknown, schema: z.ZodType<Value>): Value {
  const { success, data } = schema.safeParse(value);
  if (!success) throw refusal('bad-request');
  return data;
}

export async function jsonIn<Value>(call: Call, schema: z.ZodType<Value>, mostBytes = MOST_JSON_BYTES): Promise<Value> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of uploadIn(call)) {
      if ((size += chunk.length) > mostBytes) throw refusal('bad-request');
      chunks.push(chunk);
    }
    return checked(JSON.parse(Buffer.concat(chunks).toString()), schema);
  } catch {
    throw refusal('bad-request');
  }
}

/** Whatever a student put in it, no browser takes it for a page. */
export function fileAnswer(bytes: Uint8Array): Response {
  const headers = { 'Content-Type': 'application/octet-stream', 'Content-Disposition': 'attachment' };
  return new Response(bytes as BodyInit, { headers });
}

/** Headers that name another address are not believed, since anyone can send them. */
export function addressOf({ env }: Call): string {
  return env.incoming.socket.remoteAddress ?? '';
}

/** How often each address, or each student, may do one thing. */
export class Rate {
  private readonly limiter: RateLimiterMemory;

  constructor(aMinute: number) {
    this.limiter = new RateLimiterMemory({ points: aMinute, duration: 60 });
  }

  async count(who: string): Promise<void> {
    await this.limiter.consume(who).catch(({ msBeforeNext }: RateLimiterRes) => {
      throw refusal('too-often', { seconds: Math.ceil(msBeforeNext / 1000) });
    });
  }

  async takeBack(who: string): Promise<void> {
    await this.limiter.reward(who);
  }
}
