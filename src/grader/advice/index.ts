import type { Media } from '../../media/index.ts';
import { render } from '../../messages/index.ts';
import type { Project } from '../../project/index.ts';
import { cutShort } from './cut-short.ts';
import { idleScripts } from './idle-scripts.ts';
import { missingThings } from './missing-things.ts';
import { neverReset } from './never-reset.ts';
import { outOfReach } from './out-of-reach.ts';
import { programOf, type Advice } from './program.ts';
import { spriteTraps } from './sprite-traps.ts';
import { uselessTests } from './useless-tests.ts';

export type { Advice };

/** Those that break a game come before those that only leave it untidy. */
const RULES = [cutShort, outOfReach, uselessTests, spriteTraps, missingThings, neverReset, idleScripts];

/** Likely mistakes, found by reading the scripts. They cost no points. `media` must have prepared the project. */
export function adviceFor(project: Project, media: Media): Advice[] {
  const program = programOf(project, media);
  const bySentence = new Map<string, Advice>();
  for (const { message, blocks } of RULES.flatMap((rule) => rule(program))) {
    const sentence = render(message);
    bySentence.set(sentence, { message, blocks: [...(bySentence.get(sentence)?.blocks ?? []), ...blocks] });
  }
  return [...bySentence.values()];
}
