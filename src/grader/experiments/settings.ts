import { defineMessages } from '../../messages/index.ts';
import type { Monitor, Target, Value } from '../../project/index.ts';
import { distinct, groupsOf, signsAt } from '../observations/index.ts';
import { seconds, type Trial } from '../trial/index.ts';
import { askingsIn, choicesFor, type Answers, type Asking } from './answers.ts';
import { remembered, seedOf, type Game } from './game.ts';
import { flagged, openingOf } from './opening.ts';
import { make, membersOf } from './moves.ts';
import { TAKING_IN, type Gesture, stateOf, gesturesAt } from './gestures.ts';

const say = defineMessages('settings', {
  set: 'I set {control} to "{value}".',
});

const MOST_CHOICES = 14;

/** One thing that a player can choose before playing. */
export interface Choice {
  /** The words that the player sees for it. */
  readonly label: string;
  /** Before which move of the opening it is made. One past the last is during play. */
  readonly screen: number;
  /** What it sets a variable to, where that is not its label. */
  readonly value?: Value;
  readonly act?: (trial: Trial) => void;
  readonly answers?: Answers;
}

/** A control, a question, or some sprites to click, which all set the same thing. */
export interface Setting {
  readonly name: string;
  /** `listed` choices are all that there is, in the order that the player sees them. */
  readonly form: 'checkbox' | 'listed' | 'clicked' | 'open';
  readonly choices: readonly Choice[];
  /** For one that takes any number. */
  readonly typed?: (text: string) => Choice;
  readonly range?: readonly [number, number];
}

/** Opens the game with some choices made on the way. Nothing keeps it from ending. */
export function openWith(game: Game, run: number, choices: readonly Choice[], screens: number = Infinity): Trial {
  const answers = new Map(choices.flatMap((choice) => [...(choice.answers ?? [])]));
  const trial = flagged(game, seedOf(game, run), { answers });
  const moves = openingOf(game);
  for (let screen = 0; screen <= Math.min(moves.length, screens); screen++) {
    const move = moves[screen];
    trial.wait(move?.after ?? 2);
    if (move && 'click' in move)
      trial.until(() => move.click.kind === 'stage' || membersOf(trial, move.click).length > 0, seconds(15));
    for (const choice of choices) if (choice.screen === screen) choice.act?.(trial);
    if (move && screen < screens) make(trial, { ...move, after: 0 });
  }
  return trial;
}

function controlSetting(monitor: Monitor, screen: number): Setting | undefined {
  const { control, mode, sliderMin, sliderMax, params } = monitor;
  const name = control?.caption ?? params['VARIABLE'] ?? '';
  const choose = (value: Value, label: string = String(value)): Choice => ({
    label,
    screen,
    act(trial) {
      trial.do({ control: monitor.id, value }, say('set', { control: name, value: label }));
      trial.wait(2);
    },
  });
  if (control?.style === 'text-field') return { name, form: 'open', choices: [], typed: choose };
  if (control?.style === 'checkbox') return { name, form: 'checkbox', choices: [choose(0), choose(1)] };
  if (control?.style === 'dropdown')
    return { name, form: 'listed', choices: control.options.map((option) => choose(option)) };
  if (control?.style === 'steps')
    return { name, form: 'listed', choices: control.steps.map((step, index) => choose(index + 1, step)) };
  if (control || mode !== 'slider') return undefined;
  const count = Math.round(sliderMax - sliderMin) + 1;
  const isListed = count <= MOST_CHOICES && (monitor.isDiscrete || count === 2);
  const values = Array.from(
    { length: isListed ? count : 5 },
    (_, index) => sliderMin + (isListed ? index : (index * (sliderMax - sliderMin)) / 4),
  );
  return {
    name,
    form: isListed ? 'listed' : 'open',
    choices: values.map((value) => choose(value)),
    typed: choose,
    range: [sliderMin, sliderMax],
  };
}

export function isSetByPlayer(monitor: Monitor): boolean {
  return controlSetting(monitor, 0) !== undefined;
}

function questionSetting(game: Game, asking: Asking, opener: Omit<Choice, 'label'>): Setting {
  const typed = (label: string): Choice => ({ ...opener, label, answers: new Map([[asking.place, label]]) });
  const offered = choicesFor(game, asking);
  const isNumbered = offered.length > 0 && offered.every((choice) => !Number.isNaN(Number(choice)));
  const others = isNumbered ? [] : offered.length > 0 ? ['no'] : ['1', '2', '3', '4', '5', '0'];
  return {
    name: asking.text,
    form: isNumbered ? 'listed' : 'open',
    choices: [...offered, ...others].slice(0, MOST_CHOICES).map(typed),
    typed,
  };
}

function clickedSettings(game: Game, start: Trial, screen: number, things: readonly Target[]): Setting[] {
  const opener = openingOf(game)[screen];
  const gestures = gesturesAt(game, start, opener, opener ? [] : things);
  const asked = new Set(askingsIn(start).map(({ place }) => place));
  const asking = ({ trial }: Gesture): Asking | undefined => askingsIn(trial).find(({ place }) => !asked.has(place));
  const questions = distinct(gestures.filter(asking), (gesture) => asking(gesture)?.place).map((gesture) =>
    questionSetting(game, asking(gesture) as Asking, { screen, act: gesture.act }),
  );
  const usual = start.fork().wait(TAKING_IN);
  const before = new Set(signsAt(game.lab, usual.now).map(({ key }) => key));
  const labelOf = ({ trial, sprite }: Gesture): string => {
    const texts = signsAt(game.lab, trial.now)
      .filter(({ key }) => !before.has(key))
      .map(({ text }) => text);
    return texts.join(' ').trim() || sprite.name;
  };
  // Buttons that set the same variable are one setting.
  const subjectOf = ({ trial, sprite }: Gesture): string =>
    game.lab.gauges.find(({ index }) => trial.now.values[index] !== usual.now.values[index])?.id ?? sprite.id;
  const changing = gestures.filter((gesture) => !asking(gesture) && stateOf(gesture.trial) !== stateOf(usual));
  const settings = [...groupsOf(changing, subjectOf).values()].map((group): Setting => {
    const gauge = game.lab.gauges.find(({ id }) => id === subjectOf(group[0]));
    const valueIn = ({ now }: Trial): Value | undefined => gauge && now.values[gauge.index];
    const choices = distinct(group, ({ trial }) => stateOf(trial)).map((gesture) => ({
      label: labelOf(gesture),
      value: valueIn(gesture.trial),
      screen,
      act: gesture.act,
    }));
    const usualChoice = { label: '', screen, value: valueIn(usual) };
    return { name: group[0].sprite.name, form: 'clicked', choices: [usualChoice, ...choices.slice(0, MOST_CHOICES)] };
  });
  return [...questions, ...settings];
}

/** All that a player can set on the way into the game, or during play. Clicking its `things` then is playing. */
export const settingsOf = remembered((game, things: readonly Target[]): Setting[] => {
  const screens = openingOf(game).length;
  const starts = Array.from({ length: screens + 1 }, (_, screen) => openWith(game, 0, [], screen));
  const shown = starts.flatMap((trial, screen) =>
    trial.now.monitors.flatMap((monitor) => (monitor.visible ? { monitor, screen } : [])),
  );
  const controls = distinct(shown, ({ monitor }) => monitor.id).flatMap(
    ({ monitor, screen }) => controlSetting(monitor, screen) ?? [],
  );
  const askings = distinct(askingsIn(openWith(game, 0, []).wait(seconds(8))), ({ place }) => place);
  const clicked = starts
    .slice(0, Math.max(screens, 1))
    .flatMap((trial, screen) => clickedSettings(game, trial, screen, things));
  return [...controls, ...askings.map((asking) => questionSetting(game, asking, { screen: 0 })), ...clicked];
});
