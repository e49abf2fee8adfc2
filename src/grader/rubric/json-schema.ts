import * as z from 'zod';

type JsonSchema = Record<string, unknown>;

const descriptions = new WeakMap<object, () => JsonSchema>();

/** Says how a schema that reads its value by hand looks to an editor. It is only worked out when asked for. */
export function describedAs<Schema extends z.ZodType>(schema: Schema, describe: () => JsonSchema): Schema {
  descriptions.set(schema, describe);
  return schema;
}

export function jsonSchemaOf(schema: z.ZodType): JsonSchema {
  const { $schema: _dialect, ...json } = z.toJSONSchema(schema, {
    io: 'input',
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      Object.assign(jsonSchema, descriptions.get(zodSchema)?.());
      if (jsonSchema.properties) jsonSchema.additionalProperties = false;
    },
  });
  return json;
}
