import { checksIn, type Check, type Declared } from './check.ts';
import * as boosts from './boosts.ts';
import * as choices from './choices.ts';
import * as crowds from './crowds.ts';
import * as difficulty from './difficulty.ts';
import * as duration from './duration.ts';
import * as edges from './edges.ts';
import * as endScreen from './end-screen.ts';
import * as facing from './facing.ts';
import * as falling from './falling.ts';
import * as gifts from './gifts.ts';
import * as inventory from './inventory.ts';
import * as jumping from './jumping.ts';
import * as levels from './levels.ts';
import * as looks from './looks.ts';
import * as movers from './movers.ts';
import * as music from './music.ts';
import * as obstacles from './obstacles.ts';
import * as occasions from './occasions.ts';
import * as placing from './placing.ts';
import * as pointer from './pointer.ts';
import * as program from './program.ts';
import * as restarting from './restarting.ts';
import * as safeSpawning from './safe-spawning.ts';
import * as shooting from './shooting.ts';
import * as showing from './showing.ts';
import * as spawning from './spawning.ts';
import * as startScreen from './start-screen.ts';
import * as starting from './starting.ts';
import * as steering from './steering.ts';
import * as targets from './targets.ts';
import * as variables from './variables.ts';
import * as wearing from './wearing.ts';

export { anyOfChecks } from './any-of.ts';
export { declared, findingOf, flag, type Check, type Declared, type Vocabulary } from './check.ts';
export { expectations } from './occasion.ts';

/** Every check that a rubric can name, by the headings of the reference. */
export const checks: Readonly<Record<string, readonly Declared<Check>[]>> = {
  'What follows something': checksIn(occasions, shooting),
  Steering: checksIn(steering, edges, pointer, facing, jumping),
  'Things on the stage': checksIn(crowds, spawning, safeSpawning, targets, placing, falling),
  Variables: checksIn(variables, showing, wearing),
  'Looks and sound': checksIn(looks, music),
  'Starting and ending': checksIn(starting, restarting, startScreen, endScreen),
  Settings: checksIn(duration, choices),
  Levels: checksIn(levels, movers, obstacles),
  Inventory: checksIn(inventory, boosts),
  'Gifts and difficulty': checksIn(gifts, difficulty),
  'The program': checksIn(program),
};
