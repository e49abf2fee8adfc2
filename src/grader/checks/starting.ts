import { keyPhrase } from '../../../blocks/index.ts';
import { defineMessages } from '../../messages/index.ts';
import { flagged, mainSurvey, openingOf } from '../experiments/index.ts';
import { signsAt, tracksIn, travelOf } from '../observations/index.ts';
import { seconds } from '../trial/index.ts';
import { fails, holds, seen } from '../verdicts/finding.ts';
import { check } from './check.ts';

const say = defineMessages('starting', {
  starts: 'I clicked the green flag, and the game began.',
  title: 'I clicked the green flag, and the game opened on a start screen.',
  nothing: 'I clicked the green flag, and nothing began to happen.',
  'needs-key': 'I clicked the green flag, and the game did not begin until I pressed {key}.',
  'needs-click': 'I clicked the green flag, and the game did not begin until I clicked on the stage.',
});

export const flagStarts = check({
  name: 'flag-starts',
  help: 'The green flag starts the game, or opens its start screen.',
  run(game) {
    const { trial, from, to } = mainSurvey(game);
    const [opener] = openingOf(game);
    const waiting = flagged(game, game.seed).wait(opener?.after ?? seconds(1));
    const hasRun = [...waiting.runtime.cast.families.values()].some(({ blocksRun }) => blocksRun.size > 1);
    const isAstir =
      trial.events.some(({ kind }) => kind === 'clone-made') ||
      tracksIn(trial, from, to + 1, () => true).some((track) => travelOf(track) > 20);
    if (!opener)
      return hasRun && isAstir
        ? holds(say('starts'), seen(trial, from + seconds(2)))
        : fails(say('nothing'), seen(waiting));
    const later = new Set(signsAt(game.lab, trial.at(from + seconds(2))).map(({ key }) => key));
    const hasTitle = signsAt(game.lab, waiting.now).some(
      (sign) =>
        sign.kind !== 'variable' &&
        !later.has(sign.key) &&
        (sign.text !== '' ||
          !('look' in sign) ||
          !trial.at(from + seconds(2)).looks.some(({ sprite }) => sprite === sign.look.sprite)),
    );
    if (hasRun && (hasTitle || ('click' in opener && opener.click.kind === 'sprite')))
      return holds(say('title'), seen(waiting));
    return fails(
      'key' in opener ? say('needs-key', { key: keyPhrase(opener.key) }) : say('needs-click'),
      seen(waiting),
    );
  },
});
