import { defineMessages } from '../../messages/index.ts';
import { STAGE_HEIGHT, STAGE_WIDTH } from '../../runtime/index.ts';
import {
  askingsIn,
  begin,
  flagged,
  isSetByPlayer,
  mainSurvey,
  membersOf,
  openedAt,
  openingOf,
  openWith,
  type Game,
  type Move,
} from '../experiments/index.ts';
import {
  distinct,
  heightOf,
  paintedIn,
  showingsIn,
  signsAt,
  tracksIn,
  travelOf,
  widthOf,
  type Sign,
} from '../observations/index.ts';
import { seconds, type Moment, type Trial } from '../trial/index.ts';
import { fails, holds, lacks, seen, unsure, type Finding } from '../verdicts/finding.ts';
import { check, flag } from './check.ts';

const say = defineMessages('start-screen', {
  'no-wait': 'I clicked the green flag, and the game began without waiting for me.',
  busy: 'I clicked the green flag and waited. {sprite} was already going before I had started the game.',
  waits: 'I clicked the green flag, and the game waited on its start screen until I started it.',
  'no-instructions': 'The start screen does not say how to play.',
  'unread-instructions': 'The game waits on a start screen that I cannot read. Does it say how to play?',
  'no-button': 'There is no button to click that starts the game.',
  'button-stays': 'I clicked {button} and the game began, but {sprite} stayed on the stage.',
  'screen-stays': 'I clicked {button} and the game began, but the start screen and its settings stayed on the stage.',
  button: 'I clicked {button}. The start screen went away and the game began.',
});

const WAITING = seconds(8);
/** A title and a button's word are fewer than this. */
const INSTRUCTION_WORDS = 6;

function wordsIn(texts: readonly string[]): number {
  const text = distinct(texts).join(' ');
  return (
    (text.match(/\p{L}{2,}|\b[WASD]\b/gu)?.length ?? 0) +
    (text.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu)?.length ?? 0) / 2
  );
}

function instructionsIn(game: Game, waiting: Trial): Finding | undefined {
  const { trial, from } = mainSurvey(game);
  const showings = [...showingsIn(waiting, 2, waiting.frame), ...showingsIn(trial, 2, openedAt({ trial, from }) - 1)];
  const signs = distinct(
    showings.map(({ sign }) => sign),
    ({ key }) => key,
  ).filter(({ kind }) => kind !== 'monitor');
  const texts = signs.map(({ text }) => text);
  if (wordsIn(texts) >= INSTRUCTION_WORDS) return undefined;
  const unread = signs.filter((sign) => sign.kind === 'picture' && sign.text === '' && widthOf(sign.look) >= 150);
  let painted = 0;
  for (const sign of unread.slice(0, 3))
    painted += wordsIn(
      distinct(paintedIn(game.lab, sign).flatMap((line) => line.toLowerCase().split(' '))).filter(
        (word) => word.length > 2,
      ),
    );
  if (wordsIn(texts) + painted >= 2 * INSTRUCTION_WORDS) return undefined;
  return painted > 2
    ? unsure(say('unread-instructions'), seen(waiting, seconds(1)))
    : fails(say('no-instructions'), seen(waiting, seconds(1)));
}

function buttonOf(game: Game): Move | undefined {
  return openingOf(game).findLast((move) => 'click' in move && move.click.kind === 'sprite');
}

export const waitsToStart = check({
  name: 'waits-to-start',
  help: 'The game opens on a start screen, and a role neither moves nor appears until it is started. With `instructions`, that screen has some sentences on it.',
  example: '{ still: rat, instructions: true }',
  settings: ({ sprite }) => ({ still: sprite, instructions: flag }),
  run(game, { still, instructions }) {
    const players = still.find(game);
    const hasOpening = openingOf(game).length > 0;
    const waiting = flagged(game, game.seed, { shield: 'everyone' });
    // A game that opens on a question waits for as long as that is not answered.
    if (!hasOpening) waiting.orders.delete('answer');
    waiting.wait(WAITING);
    const evidence = seen(waiting, seconds(3));
    if (!hasOpening && askingsIn(waiting).length === 0) return lacks(['mouse'], say('no-wait'), evidence);
    const busy = tracksIn(waiting, seconds(0.3), waiting.frame, (look) => !!players?.has(look)).find(
      (track) => track.isNew || travelOf(track) > 10,
    );
    if (busy) return fails(say('busy', { sprite: busy.first.sprite.name }), seen(waiting, busy.start + 10));
    return (instructions && instructionsIn(game, waiting)) || holds(say('waits'), evidence);
  },
});

/** A picture with words that covers this much of the stage is a screen. */
const SCREEN_AREA = 0.2 * STAGE_WIDTH * STAGE_HEIGHT;

/** Whether a backdrop with words on it is still up, and so is every control that stood before it. */
function keepsMenu(before: Moment, after: Moment): boolean {
  const controlsIn = ({ monitors }: Moment): string[] =>
    monitors.flatMap((monitor) => (monitor.visible && isSetByPlayer(monitor) ? monitor.id : []));
  const controls = controlsIn(before);
  const left = controlsIn(after);
  const hasWords = wordsIn(before.stage.picture.words) >= INSTRUCTION_WORDS;
  const isSameBackdrop = before.stage.picture === after.stage.picture;
  return hasWords && isSameBackdrop && controls.length > 0 && controls.every((id) => left.includes(id));
}

export const startButton = check({
  name: 'start-button',
  help: 'A click on a sprite begins play, and the start screen then goes away.',
  run(game) {
    const move = buttonOf(game);
    const waiting = openWith(game, 0, [], move ? openingOf(game).indexOf(move) : 0).wait(seconds(0.3));
    if (!move || !('nth' in move)) return fails(say('no-button'), seen(waiting));
    const button = move.click.name;
    const serial = membersOf(waiting, move.click)[move.nth];
    const trial = begin(game).wait(seconds(4.5));
    const isScreen = (sign: Sign): boolean =>
      sign.kind === 'picture' &&
      sign.look.sprite.kind === 'sprite' &&
      (sign.look.serial === serial ||
        (sign.text !== '' &&
          widthOf(sign.look) * heightOf(sign.look) > SCREEN_AREA &&
          wordsIn([sign.text]) >= 2 &&
          sign.look.sprite.costumes.length < 9));
    const before = signsAt(game.lab, waiting.now).filter(isScreen);
    const stays = (sign: Sign, frame: number): boolean =>
      signsAt(game.lab, trial.at(frame)).some(
        (its) =>
          its.key === sign.key ||
          ('look' in its &&
            'look' in sign &&
            its.kind === 'picture' &&
            its.look.serial === serial &&
            sign.look.serial === serial &&
            its.text === sign.text),
      );
    const left = before.find((sign) => stays(sign, trial.frame) && stays(sign, trial.frame - seconds(3)));
    const evidence = seen(trial, trial.frame - seconds(3));
    if (keepsMenu(waiting.now, trial.now)) return fails(say('screen-stays', { button }), evidence);
    return left && 'look' in left
      ? fails(say('button-stays', { button, sprite: left.look.sprite.name }), evidence)
      : holds(say('button', { button }), evidence);
  },
});
