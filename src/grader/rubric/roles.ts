import * as z from 'zod';
import { declared, flag, type Declared } from '../checks/index.ts';
import * as roles from '../roles/index.ts';
import { oneOrMore, text } from './settings.ts';

export type AnyRole = roles.SpriteRole | roles.VariableRole;

/** Makes a role, given what the rubric calls it. */
export type RoleMaker = (name: string) => AnyRole;

/** What can stand after `is:`. */
export const roleKinds: readonly Declared<RoleMaker>[] = [
  declared({ name: 'steered', help: 'The sprite that the keys or the mouse move: the player.' }, () => roles.steered),
  declared(
    {
      name: 'falling',
      help: 'What falls down the stage to be caught. To tell two apart, give the `step` that one falls by, its `worth`, what it may be `called`, and a role that it is `besides`.',
      example: 'step: 5, worth: 5, called: [apple, apfel]',
      settings: ({ sprite }) => ({
        step: z.number().optional(),
        worth: z.number().optional(),
        called: oneOrMore(text).default([]),
        besides: sprite.optional(),
      }),
    },
    (likeness) => (name) => {
      const isParticular =
        likeness.called.length > 0 || (likeness.step ?? likeness.worth ?? likeness.besides) !== undefined;
      return roles.falling(name, isParticular ? likeness : undefined);
    },
  ),
  declared(
    {
      name: 'pickup',
      help: 'What goes away, or is counted, when the player touches it. `besides` leaves out bonuses that only raise those variables.',
      example: 'besides: time',
      settings: ({ variable }) => ({ besides: oneOrMore(variable).default([]) }),
    },
    ({ besides }) =>
      (name) =>
        roles.pickup(name, besides),
  ),
  declared(
    {
      name: 'danger',
      help: 'What ends the game or costs health when the player touches it. `homing` keeps only those that go after the player, or only those that do not; `moving` prefers those that move.',
      example: 'homing: false',
      settings: () => ({ homing: z.boolean().optional(), moving: flag }),
    },
    (given) => (name) => roles.danger(name, given),
  ),
  declared(
    {
      name: 'goal',
      help: 'The standing sprite whose touch ends the round, `after` everything in a role has been picked up.',
      example: 'after: garbage',
      settings: ({ sprite }) => ({ after: sprite }),
    },
    ({ after }) =>
      (name) =>
        roles.goal(name, after),
  ),
  declared({ name: 'spawned', help: 'What keeps turning up by itself, to be clicked.' }, () => roles.spawned),
  declared({ name: 'pointer', help: 'A sprite, other than the player, that follows the mouse.' }, () => roles.pointer),
  declared(
    {
      name: 'counter',
      help: 'The variable that changes `on` a `touch` or a `click` of one or more roles.',
      example: 'of: fruit',
      settings: ({ sprite }) => ({ of: oneOrMore(sprite), on: z.enum(['touch', 'click']).default('touch') }),
    },
    ({ of, on }) =>
      (name) =>
        roles.counter(name, of, on),
  ),
  declared({ name: 'clock', help: 'The variable that counts by itself as time passes.' }, () => roles.clock),
  declared(
    {
      name: 'health',
      help: 'The variable that dangers take from, or with `drains` the one that runs out by itself.',
      example: 'drains: true',
      settings: () => ({ drains: flag }),
    },
    ({ drains }) =>
      (name) =>
        roles.health(name, drains),
  ),
];
