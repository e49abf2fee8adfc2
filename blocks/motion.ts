import {
  angle,
  choices,
  command,
  field,
  menu,
  number,
  reporter,
  type Category,
  type Choices,
  type Facts,
} from '../src/compiler/index.ts';
import type { RotationStyle } from '../src/project/index.ts';
import { bounceOffEdge, glide, goTo, move, pointAt, pointIn, roll, setRotationStyle } from '../src/runtime/index.ts';
import { destination, MOUSE_OR_SPRITE, placeNamed, RANDOM } from './places.ts';
import { retired, retiredCommand } from './retired.ts';

const DESTINATIONS: Choices = [...choices([RANDOM, 'random position']), ...MOUSE_OR_SPRITE];
const ROTATION_STYLES: readonly RotationStyle[] = ['left-right', "don't rotate", 'all around'];

const moves: Facts = { writes: ['position'], idles: true };
const movesOn: Facts = { ...moves, reads: ['position'] };
const points: Facts = { writes: ['direction'], idles: true };
const turns: Facts = { ...points, reads: ['direction'] };

/** Scratch hides the rounding errors of `move`. */
function snapped(coordinate: number): number {
  const whole = Math.round(coordinate);
  return Math.abs(coordinate - whole) < 1e-9 ? whole : coordinate;
}

const moveSteps = command({
  opcode: 'motion_movesteps',
  text: 'move [STEPS] steps',
  inputs: { STEPS: number(10) },
  help: 'Moves the sprite the way it is pointing.',
  facts: { ...moves, reads: ['position', 'direction'] },
  run: (sprite, steps) => move(sprite, steps),
});

const turnRight = command({
  opcode: 'motion_turnright',
  text: 'turn right [DEGREES] degrees',
  icon: { name: 'turn-right', replaces: 'right' },
  inputs: { DEGREES: number(15) },
  help: 'Turns the sprite the way the hands of a clock go.',
  facts: turns,
  run: (sprite, degrees) => pointIn(sprite, sprite.direction + degrees),
});

const turnLeft = command({
  opcode: 'motion_turnleft',
  text: 'turn left [DEGREES] degrees',
  icon: { name: 'turn-left', replaces: 'left' },
  inputs: { DEGREES: number(15) },
  help: 'Turns the sprite against the way the hands of a clock go.',
  facts: turns,
  run: (sprite, degrees) => pointIn(sprite, sprite.direction - degrees),
});

const goToPlace = command({
  opcode: 'motion_goto',
  text: 'go to [TO]',
  inputs: { TO: menu('motion_goto_menu', 'TO', DESTINATIONS) },
  help: 'Jumps to the mouse, to another sprite or to a surprise place.',
  facts: { ...moves, random: true },
  run(sprite, name, dice) {
    const place = destination(sprite, name, dice);
    if (place) goTo(sprite, place.x, place.y);
  },
});

const goToXY = command({
  opcode: 'motion_gotoxy',
  text: 'go to x: [X] y: [Y]',
  inputs: { X: number(0), Y: number(0) },
  help: 'Jumps to a place. x goes from -240 on the left to 240, and y from -180 at the bottom to 180.',
  facts: moves,
  run: (sprite, x, y) => goTo(sprite, x, y),
});

const glideToPlace = command({
  opcode: 'motion_glideto',
  text: 'glide [SECS] secs to [TO]',
  inputs: { SECS: number(1), TO: menu('motion_glideto_menu', 'TO', DESTINATIONS) },
  help: 'Slides smoothly to the mouse, to another sprite or to a surprise place.',
  facts: { writes: ['position'], waits: 'turns', random: true },
  *run(sprite, seconds, name, dice) {
    const place = destination(sprite, name, dice);
    if (place) yield* glide(sprite, seconds, place.x, place.y);
  },
});

const glideToXY = command({
  opcode: 'motion_glidesecstoxy',
  text: 'glide [SECS] secs to x: [X] y: [Y]',
  inputs: { SECS: number(1), X: number(0), Y: number(0) },
  help: 'Slides smoothly to a place. The next block waits until it is there.',
  facts: { writes: ['position'], waits: 'turns' },
  run: (sprite, seconds, x, y) => glide(sprite, seconds, x, y),
});

const pointInDirection = command({
  opcode: 'motion_pointindirection',
  text: 'point in direction [DIRECTION]',
  inputs: { DIRECTION: angle(90) },
  help: 'Points the sprite: 0 is up, 90 is right, 180 is down and -90 is left.',
  facts: points,
  run: (sprite, direction) => pointIn(sprite, direction),
});

const pointTowards = command({
  opcode: 'motion_pointtowards',
  text: 'point towards [TOWARDS]',
  inputs: { TOWARDS: menu('motion_pointtowards_menu', 'TOWARDS', MOUSE_OR_SPRITE) },
  help: 'Turns the sprite to face the mouse or another sprite.',
  facts: { ...points, reads: ['position'], random: true },
  run(sprite, name, dice) {
    if (name === RANDOM) return pointIn(sprite, Math.round(roll(sprite, dice) * 360) - 180);
    const place = placeNamed(sprite, name);
    if (place) pointAt(sprite, place.x, place.y);
  },
});

const changeX = command({
  opcode: 'motion_changexby',
  text: 'change x by [DX]',
  inputs: { DX: number(10) },
  help: 'Moves the sprite to the right, or to the left with a minus number.',
  facts: movesOn,
  run: (sprite, change) => goTo(sprite, sprite.x + change, sprite.y),
});

const setX = command({
  opcode: 'motion_setx',
  text: 'set x to [X]',
  inputs: { X: number(0) },
  help: 'Puts the sprite this far right of the middle, at the same height.',
  facts: moves,
  run: (sprite, x) => goTo(sprite, x, sprite.y),
});

const changeY = command({
  opcode: 'motion_changeyby',
  text: 'change y by [DY]',
  inputs: { DY: number(10) },
  help: 'Moves the sprite up, or down with a minus number.',
  facts: movesOn,
  run: (sprite, change) => goTo(sprite, sprite.x, sprite.y + change),
});

const setY = command({
  opcode: 'motion_sety',
  text: 'set y to [Y]',
  inputs: { Y: number(0) },
  help: 'Puts the sprite this far above the middle, without moving it sideways.',
  facts: moves,
  run: (sprite, y) => goTo(sprite, sprite.x, y),
});

const ifOnEdgeBounce = command({
  opcode: 'motion_ifonedgebounce',
  text: 'if on edge, bounce',
  help: 'Turns the sprite back if it has reached an edge of the stage.',
  facts: { reads: ['position', 'direction', 'touch'], writes: ['position', 'direction'], idles: true },
  run: (sprite) => bounceOffEdge(sprite),
});

const setStyle = command({
  opcode: 'motion_setrotationstyle',
  text: 'set rotation style [STYLE]',
  inputs: { STYLE: field(choices(...ROTATION_STYLES)) },
  help: 'Chooses whether the picture turns with the sprite, only flips, or stays as it is.',
  facts: { idles: true },
  run: (sprite, name) =>
    setRotationStyle(sprite, ROTATION_STYLES.find((style) => style === name) ?? sprite.rotationStyle),
});

const xPosition = reporter({
  opcode: 'motion_xposition',
  text: 'x position',
  help: 'How far the sprite is right of the middle.',
  monitor: 'sprite',
  facts: { reads: ['position'] },
  gives: 'number',
  run: (sprite) => snapped(sprite.x),
});

const yPosition = reporter({
  opcode: 'motion_yposition',
  text: 'y position',
  help: 'How far the sprite is above the middle.',
  monitor: 'sprite',
  facts: { reads: ['position'] },
  gives: 'number',
  run: (sprite) => snapped(sprite.y),
});

const direction = reporter({
  opcode: 'motion_direction',
  text: 'direction',
  help: 'The way the sprite is pointing: 0 is up and 90 is right.',
  monitor: 'sprite',
  facts: { reads: ['direction'] },
  gives: 'number',
  run: (sprite) => sprite.direction,
});

const groups = [
  [moveSteps, turnRight, turnLeft],
  [goToPlace, goToXY, glideToPlace, glideToXY],
  [pointInDirection, pointTowards],
  [changeX, setX, changeY, setY],
  [ifOnEdgeBounce],
  [setStyle],
  [xPosition, yPosition, direction],
];

const ALIGNMENTS = choices('bottom-left', 'bottom-right', 'middle', 'top-left', 'top-right');

const legacy = [
  command({
    ...retiredCommand,
    opcode: 'motion_scroll_right',
    text: 'scroll right [DISTANCE]',
    inputs: { DISTANCE: number(10) },
  }),
  command({
    ...retiredCommand,
    opcode: 'motion_scroll_up',
    text: 'scroll up [DISTANCE]',
    inputs: { DISTANCE: number(10) },
  }),
  command({
    ...retiredCommand,
    opcode: 'motion_align_scene',
    text: 'align scene [ALIGNMENT]',
    inputs: { ALIGNMENT: field(ALIGNMENTS) },
  }),
  reporter({ ...retired, opcode: 'motion_xscroll', text: 'x scroll', gives: 'string', run: () => '' }),
  reporter({ ...retired, opcode: 'motion_yscroll', text: 'y scroll', gives: 'string', run: () => '' }),
];

export const motion: Category = {
  id: 'motion',
  name: 'Motion',
  colours: ['#4c97ff', '#4280d7', '#3373cc'],
  // The stage cannot move.
  groups: [...groups.map((group) => group.map((block) => ({ ...block, palette: 'sprite' as const }))), legacy],
};
