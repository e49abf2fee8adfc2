import { defineMessages } from '../../messages/index.ts';
import { blocksIn, type Block } from '../../project/index.ts';
import { distinct } from '../observations/index.ts';
import { reads, writes } from '../scripts/index.ts';
import type { Order, Trial } from '../trial/index.ts';
import { literalsBeside, liveBlocks } from './clues.ts';
import type { Game } from './game.ts';

const say = defineMessages('answers', { type: 'I type "{answer}".' });

/** A number that suits most questions that want one, such as how many seconds to play. */
const USUAL_NUMBER = '20';

export interface Asking {
  readonly text: string;
  /** Tells one `ask` block from another. */
  readonly place: string;
  readonly frame: number;
}

/** Answers that take the place of the usual one, by where the question is asked. Each is given once. */
export type Answers = ReadonlyMap<string, string>;

export function askingsIn(trial: Trial): Asking[] {
  return trial.events.flatMap((event) =>
    event.kind === 'question'
      ? {
          text: event.text,
          place: `${event.actor.family.target.id} ${event.blockId} ${event.text}`,
          frame: event.frame,
        }
      : [],
  );
}

function isAnswer(block: Block): boolean {
  return reads(block, 'answer');
}

/** What the scripts compare the answer with, from the `ask` block to the next one. */
function expectedAfter(game: Game, { place }: Asking): string[] {
  const blocks = liveBlocks(game);
  const start = blocks.findIndex(({ target, block }) => place.startsWith(`${target.id} ${block.id} `));
  const later = blocks.slice(start + 1).map(({ block }) => block);
  const next = later.findIndex((block) => writes(block, 'answer'));
  const handling = next < 0 ? later : later.slice(0, next);
  const keepers = handling.filter((block) => block.fields['VARIABLE'] && blocksIn([block]).some(isAnswer));
  const isKept = (block: Block): boolean =>
    keepers.some((keeper) => keeper.fields['VARIABLE']?.value === block.fields['VARIABLE']?.value);
  const everywhere = blocks.map(({ block }) => block);
  const isHandled = handling.some(isAnswer);
  return [
    ...literalsBeside(handling, isAnswer),
    ...literalsBeside(everywhere, (block) => isKept(block) || (!isHandled && isAnswer(block))),
  ];
}

/** The whole numbers that a question offers, as in "Speed? (1 to 5)". */
function numbersOffered(text: string): string[] {
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  const least = Math.min(...numbers);
  const most = Math.max(...numbers);
  if (numbers.length < 2 || most - least > 12) return [];
  return Array.from({ length: most - least + 1 }, (_, index) => String(least + index));
}

/** What a person might choose in answer to a question. Empty if it seems to want any number, or any word. */
export function choicesFor(game: Game, asking: Asking): string[] {
  const words = expectedAfter(game, asking).filter((literal) => literal !== '' && Number.isNaN(Number(literal)));
  const names = game.lab.project.sprites
    .flatMap((sprite) => sprite.costumes.flatMap(({ name }) => name.split(/[^\p{L}]+/u)))
    .concat(game.lab.project.stage.lists.flatMap(({ items }) => items.map(String)));
  const mentioned = distinct(names).filter(
    (name) => name.length > 2 && asking.text.toLowerCase().includes(name.toLowerCase()),
  );
  // One name in a question is chance. Several are a list to choose from.
  const offered = distinct(mentioned, (name) => name.toLowerCase()).length > 1 ? mentioned : [];
  const numbers = numbersOffered(asking.text);
  return distinct([...numbers, ...(numbers.length > 0 && words.length === 0 ? [] : [...words, ...offered])], (choice) =>
    choice.toLowerCase(),
  );
}

function usualAnswers(game: Game, asking: Asking): string[] {
  const numbers = numbersOffered(asking.text);
  const middle = numbers.slice(numbers.length >> 1);
  return distinct([...middle, ...choicesFor(game, asking), USUAL_NUMBER, '3', '1', 'yes', '']);
}

/** Answers each question as it comes. One that is asked again at once gets the next answer worth trying. */
export function answering(game: Game, given: Answers = new Map()): Order {
  return (trial) => {
    const asking = trial.runtime.questions.current && askingsIn(trial).at(-1);
    if (!asking) return;
    const askings = askingsIn(trial);
    const repeats = askings.length - 2 - askings.findLastIndex(({ place }) => place !== asking.place);
    const isFirst = askings.filter(({ place }) => place === asking.place).length === 1;
    const usual = usualAnswers(game, asking);
    const skipped = given.has(asking.place) ? 1 : 0;
    const answer =
      (isFirst ? given.get(asking.place) : undefined) ?? usual[Math.max(repeats - skipped, 0) % usual.length];
    trial.do({ answer: answer ?? '' }, say('type', { answer: answer ?? '' }));
  };
}
