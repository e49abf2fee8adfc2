import * as z from 'zod';
import type { Message } from '../../messages/index.ts';
import { suggesting } from '../../text/index.ts';
import { describedAs, jsonSchemaOf } from './json-schema.ts';
import { say } from './messages.ts';

type Path = PropertyKey[];

/** Reports a mistake in our own words, from inside a schema. */
export function complain(context: z.RefinementCtx, problem: Message, path: Path = []): never {
  context.addIssue({ code: 'custom', message: problem.key, params: { problem }, path });
  return z.NEVER;
}

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A mapping with these settings and no others. Nothing at all counts as an empty one. */
export function settings<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  return z.preprocess((value, context) => {
    const name = Object.keys(isMapping(value) ? value : {}).find((key) => !Object.hasOwn(shape, key));
    if (name === undefined) return value ?? {};
    return complain(context, suggesting(say('unknown-key', { name }), name, Object.keys(shape)), [name]);
  }, z.object(shape));
}

/** Reads a value from inside another schema, and passes its mistakes on. */
function within<T>(context: z.RefinementCtx, schema: z.ZodType<T>, value: unknown, path: Path = []): T {
  const { data, error } = schema.safeParse(value, { reportInput: true });
  for (const issue of error?.issues ?? []) context.addIssue({ ...issue, path: [...path, ...issue.path] });
  return data as T;
}

interface Named<T, Context> {
  readonly name: string;
  readonly help: string;
  readonly schema: (context: Context) => z.ZodType<T>;
}

/** Reads the settings of the choice with this name. */
export function chosenFrom<T, Context>(
  context: z.RefinementCtx,
  { what, choices, given }: { what: string; choices: readonly Named<T, Context>[]; given: Context },
  [name, value]: readonly [string, unknown],
  path: Path,
): T {
  const choice = choices.find((each) => each.name === name);
  if (choice) return within(context, choice.schema(given), value ?? undefined, path);
  const names = choices.map((each) => each.name);
  return complain(context, suggesting(say('unknown-choice', { what, name }), name, names), path);
}

/** One of several names, alone or with its settings: `stops`, or `changes: { by: 1 }`. */
export function oneOf<T, Context>(what: string, choices: readonly Named<T, Context>[], given: Context): z.ZodType<T> {
  const schema = z.unknown().transform((value, context) => {
    const [entry, ...others] = isMapping(value) ? Object.entries(value) : [[String(value), undefined] as const];
    if (!entry || others.length > 0) return complain(context, say('one-choice', { what }));
    return chosenFrom(context, { what, choices, given }, entry, isMapping(value) ? [entry[0]] : []);
  });
  return describedAs(schema, () => {
    const described = choices.map(({ name, help, schema: its }) => ({
      name,
      json: { description: help, ...jsonSchemaOf(its(given)) },
    }));
    const bare = described.filter(({ json }) => !('required' in json || 'anyOf' in json)).map(({ name }) => name);
    const properties = Object.fromEntries(described.map(({ name, json }) => [name, json]));
    return {
      anyOf: [
        { enum: bare },
        { type: 'object', properties, additionalProperties: false, minProperties: 1, maxProperties: 1 },
      ],
    };
  });
}

/** A list, whose brackets may be left out around a single entry. */
export function oneOrMore<T>(schema: z.ZodType<T>): z.ZodType<T[]> {
  const list = z
    .unknown()
    .nonoptional()
    .transform((value, context) =>
      Array.isArray(value) ? within(context, z.array(schema).min(1), value) : [within(context, schema, value)],
    );
  return describedAs(list, () => {
    const items = jsonSchemaOf(schema);
    return { anyOf: [items, { type: 'array', items, minItems: 1 }] };
  });
}

/** Text, also where YAML has read it as a number. */
export const text = z.preprocess((value) => (typeof value === 'number' ? String(value) : value), z.string().min(1));

export function problemOf(issue: z.core.$ZodIssue): Message {
  if (issue.code === 'custom' && issue.params?.problem) return issue.params.problem as Message;
  const name = String(issue.path.findLast((step) => typeof step === 'string') ?? '');
  if (issue.input === undefined) return say('missing-key', { name });
  if (issue.input === null) return say('no-value', { name });
  const wantsNumber =
    issue.code === 'invalid_type'
      ? issue.expected === 'number'
      : issue.code === 'invalid_value' && typeof issue.values[0] === 'number';
  const typed = typeof issue.input === 'string' ? issue.input : '';
  const number = /^-?\d+([.,]\d+)?/.exec(typed)?.[0].replace(',', '.');
  if (wantsNumber && number) return say('plain-number', { name, number });
  const problem = say('bad-value', { name, cause: issue.message.replace(/^Invalid \w+: /, '') });
  return issue.code === 'invalid_value' && typed ? suggesting(problem, typed, issue.values.map(String)) : problem;
}
