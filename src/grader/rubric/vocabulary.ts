import * as z from 'zod';
import { suggesting } from '../../text/index.ts';
import type { Vocabulary } from '../checks/index.ts';
import { say } from './messages.ts';
import { roleKinds, type AnyRole } from './roles.ts';
import { chosenFrom, complain, isMapping, text } from './settings.ts';

function vocabularyOf(roles: ReadonlyMap<string, AnyRole>): Vocabulary {
  const named = <Found>(kind: AnyRole['kind']): z.ZodType<Found> =>
    text.transform((name, context) => {
      const role = roles.get(name);
      if (!role) return complain(context, suggesting(say('unknown-role', { name }), name, roles.keys()));
      return role.kind === kind ? (role as Found) : complain(context, say('wrong-role', { name, kind: role.kind }));
    });
  return { sprite: named('sprite'), variable: named('variable') };
}

/** A rubric's `roles`, each of which may name those above it. */
export const readRoles: z.ZodType<Vocabulary> = z
  .record(z.string(), z.unknown())
  .nullish()
  .transform((written, context) => {
    const roles = new Map<string, AnyRole>();
    const given = vocabularyOf(roles);
    for (const [name, value] of Object.entries(written ?? {})) {
      const { is, ...settings } = isMapping(value) ? value : { is: value };
      if (typeof is !== 'string') return complain(context, say('missing-key', { name: 'is' }), [name]);
      const make = chosenFrom(context, { what: 'kind of role', choices: roleKinds, given }, [is, settings], [name]);
      if (typeof make !== 'function') return z.NEVER;
      roles.set(name, make(name));
    }
    return given;
  });
