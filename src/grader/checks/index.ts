import type { Check, Declared } from './check.ts';
import { chases, howMany, onlyClonesShow } from './crowds.ts';
import { getsHarder, hasHitPoints, moreAfterCollecting, randomGifts, somethingRaises } from './extras.ts';
import { facesItsWay } from './facing.ts';
import { catchesFairly, falls, waitsAtStart } from './falling.ts';
import {
  cyclesCostumes,
  darkScreen,
  hasBackdrop,
  hasCostumes,
  hasSize,
  noStarterSprite,
  startsAtPlace,
} from './looks.ts';
import { keepsInventory, showsInventory } from './inventory.ts';
import { spends } from './boosts.ts';
import { keyStartsJump, keyStopsJump } from './jumping.ts';
import { fasterEachLevel, hunterComes, roams } from './movers.ts';
import { goalEndsRound, goalWaits, nextLevel, onArriving } from './levels.ts';
import { meterRunsDown, wearsOut } from './wearing.ts';
import { blockedByObstacles } from './obstacles.ts';
import { endsRoundCleanly, finalScore, playsAgain } from './end-screen.ts';
import { startButton, waitsToStart } from './start-screen.ts';
import { refusesNoTime, setsDuration } from './duration.ts';
import { setsColour, setsPace, setsRotation } from './choices.ts';
import { appearsSteadily, clickShows, kindsAppear, worthByShape } from './targets.ts';
import { playsMusic } from './music.ts';
import { onClick, onCollectingAll, onContact, onLanding, onSinking, onTimeUp } from './occasions.ts';
import { ownWork, uses } from './program.ts';
import { clickRemoves } from './shooting.ts';
import { appearsAt, appearsAtRandom, makesClones } from './spawning.ts';
import { appearsSafely } from './safe-spawning.ts';
import { startsAtRandom } from './placing.ts';
import { flagStarts, resets } from './starting.ts';
import { followsMouse } from './pointer.ts';
import { movesFreely, movesSideways, movesWithKeys } from './steering.ts';
import { reachesEdges, staysOnStage, wraps } from './edges.ts';
import { countsDown, differInWorth, startsAt } from './variables.ts';
import { isShownCheck } from './showing.ts';

export { declared, flag, type Check, type Declared, type Vocabulary } from './check.ts';
export { expectations } from './occasions.ts';

/** Every check that a rubric can name, by the headings of the reference. */
export const checks: Readonly<Record<string, readonly Declared<Check>[]>> = {
  'What follows something': [
    onContact,
    onCollectingAll,
    onArriving,
    onLanding,
    onClick,
    onTimeUp,
    onSinking,
    clickRemoves,
  ],
  Steering: [
    movesWithKeys,
    movesFreely,
    movesSideways,
    reachesEdges,
    wraps,
    staysOnStage,
    followsMouse,
    facesItsWay,
    keyStartsJump,
    keyStopsJump,
  ],
  'Things on the stage': [
    howMany,
    makesClones,
    onlyClonesShow,
    appearsAt,
    appearsAtRandom,
    appearsSafely,
    appearsSteadily,
    kindsAppear,
    startsAtRandom,
    startsAtPlace,
    falls,
    waitsAtStart,
    catchesFairly,
    chases,
  ],
  Variables: [startsAt, isShownCheck, countsDown, differInWorth, worthByShape, clickShows, wearsOut, meterRunsDown],
  'Looks and sound': [hasBackdrop, darkScreen, hasCostumes, cyclesCostumes, hasSize, noStarterSprite, playsMusic],
  'Starting and ending': [flagStarts, waitsToStart, startButton, endsRoundCleanly, finalScore, playsAgain, resets],
  Settings: [setsDuration, refusesNoTime, setsPace, setsRotation, setsColour],
  Levels: [goalWaits, goalEndsRound, nextLevel, fasterEachLevel, roams, hunterComes, blockedByObstacles],
  Inventory: [showsInventory, keepsInventory, spends],
  Extras: [hasHitPoints, somethingRaises, randomGifts, getsHarder, moreAfterCollecting],
  'The program': [uses, ownWork],
};
