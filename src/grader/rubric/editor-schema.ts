import * as z from 'zod';
import { anyOfChecks, checks, type Check, type Vocabulary } from '../checks/index.ts';
import { describedAs, jsonSchemaOf } from './json-schema.ts';
import { roleKinds } from './roles.ts';
import { fileSchema } from './rubric.ts';
import { oneOf, oneOrMore, text } from './settings.ts';

/** For an editor to complete and check a rubric by. It does not know which roles a file declares. */
export function rubricJsonSchema(): object {
  const anyName = { sprite: text, variable: text } as unknown as Vocabulary;
  const check = describedAs(z.unknown(), () => ({ $ref: '#/$defs/check' })) as z.ZodType<Check>;
  const kinds = roleKinds.map(({ name, help, schema }) => {
    const { properties, required = [], ...json } = jsonSchemaOf(schema(anyName));
    return {
      ...json,
      description: help,
      properties: { is: { const: name }, ...(properties as object) },
      required: ['is', required].flat(),
    };
  });
  const roles = describedAs(z.unknown(), () => ({ type: 'object', additionalProperties: { anyOf: kinds } }));
  const library = Object.values(checks).flat();
  const anyOf = { ...anyOfChecks(library), schema: () => oneOrMore(check) as unknown as z.ZodType<Check> };
  return {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    title: 'Blockstage rubric',
    ...jsonSchemaOf(fileSchema(check, roles)),
    $defs: { check: jsonSchemaOf(oneOf('check', [...library, anyOf], anyName)) },
  };
}
