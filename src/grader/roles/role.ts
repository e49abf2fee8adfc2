import type { Message } from '../../messages/index.ts';
import type { Target } from '../../project/index.ts';
import { kindsOf, remembered, spriteOf, type Game, type Kind, type Wanted } from '../experiments/index.ts';
import { distinct } from '../observations/index.ts';
import type { Gauge } from '../trial/index.ts';

/** The sprites and clones that play a role in one game. */
export interface Players {
  readonly sprites: readonly [Target, ...Target[]];
  /** Those of their kinds that were seen in play. */
  readonly kinds: readonly Kind[];
  readonly has: Wanted;
  /** What the student calls them. */
  readonly name: string;
}

/** The variables that could play a role, the likeliest first. */
type Gauges = readonly [Gauge, ...Gauge[]];

export interface Role<Found> {
  readonly kind: 'sprite' | 'variable';
  /** Undefined if nothing in the game plays it. */
  readonly find: (game: Game) => Found | undefined;
  /** Says what was looked for. */
  readonly absence: Message;
}

export type SpriteRole = Role<Players>;
export type VariableRole = Role<Gauges>;

/** Ends a check that needs a role which nothing plays. */
export class NobodyPlays extends Error {
  readonly reason: Message;

  constructor(reason: Message) {
    super(reason.key);
    this.reason = reason;
  }
}

export function need<Found>(game: Game, role: Role<Found>): Found {
  const found = role.find(game);
  if (found === undefined) throw new NobodyPlays(role.absence);
  return found;
}

const MOST_NAMED = 2;

export function playersFrom(game: Game, kinds: readonly Kind[], unseen: readonly Target[] = []): Players | undefined {
  const [first, ...rest] = distinct([...kinds.map(spriteOf), ...unseen]);
  if (!first) return undefined;
  const sprites: Players['sprites'] = [first, ...rest];
  const strangers = kindsOf(game).filter((kind) => !kinds.includes(kind) && !unseen.includes(spriteOf(kind)));
  const names = sprites.slice(0, MOST_NAMED).map(({ name }) => name);
  return {
    sprites,
    kinds,
    has: (look) => sprites.includes(look.sprite) && !strangers.some((kind) => kind.has(look)),
    name: names.join(', ') + (sprites.length > MOST_NAMED ? '…' : ''),
  };
}

export function spriteRole(absence: Message, find: (game: Game) => Players | undefined): SpriteRole {
  return { kind: 'sprite', absence, find: remembered(find) };
}

export function variableRole(absence: Message, find: (game: Game) => readonly Gauge[]): VariableRole {
  return {
    kind: 'variable',
    absence,
    find: remembered((game): Gauges | undefined => {
      const [first, ...rest] = distinct(find(game));
      return first && [first, ...rest];
    }),
  };
}

export function kindsOfSprite(game: Game, sprite: Target): Kind[] {
  return kindsOf(game).filter((kind) => spriteOf(kind) === sprite);
}

export function whole(game: Game, sprites: readonly Target[]): Players | undefined {
  return playersFrom(
    game,
    sprites.flatMap((sprite) => kindsOfSprite(game, sprite)),
    sprites,
  );
}
