import * as z from 'zod';

/** What project.yaml may hold. docs/text-form.md describes each setting. */

export const MANIFEST = 'project.yaml';
export const SCRIPTS_ENDING = '.blocks';
export const VERSION = 1;

/** A mapping with fixed keys. An empty value counts as absent, and `shorthand` is the key that a lone value stands for. */
function settings<Shape extends z.ZodRawShape>(
  shape: Shape,
  shorthand?: keyof Shape,
): z.ZodType<z.infer<z.ZodObject<Shape>>> {
  const known = Object.keys(shape);
  return z.preprocess((input, context) => {
    if (input === null || input === undefined) return {};
    if (!(input instanceof Map)) return shorthand === undefined ? input : { [shorthand]: input };
    for (const key of input.keys()) {
      if (!known.includes(key)) context.addIssue({ code: 'custom', path: [key], params: { known } });
    }
    return Object.fromEntries([...input].filter(([, value]) => value !== null));
  }, z.object(shape));
}

function byName<T>(entry: z.ZodType<T>): z.ZodType<Map<string, T>> {
  return z.map(z.string(), entry, 'expected names, each followed by a colon').default(() => new Map());
}

function plainJson(value: unknown): unknown {
  if (value instanceof Map) return Object.fromEntries([...value].map(([key, each]) => [key, plainJson(each)]));
  return Array.isArray(value) ? value.map(plainJson) : value;
}

const anyNumber = z.custom<number>((input) => typeof input === 'number');
const value = z.union([z.string(), anyNumber, z.boolean()], 'expected text or a number');
const text = value.transform(String);
const pair = z.tuple([z.number(), z.number()], 'expected two numbers, such as [10, 20]');
const length = z.number().positive().max(2000);
const extra = z.preprocess(plainJson, z.record(z.string(), z.unknown())).optional();

const variable = settings(
  { value: value.default(0), name: text.optional(), cloud: z.boolean().default(false) },
  'value',
);
const list = settings({ items: z.array(value).default([]), name: text.optional() }, 'items');

const costume = settings(
  {
    file: z.string().optional(),
    name: text.optional(),
    centre: pair.optional(),
    resolution: z.number().positive().default(1),
    box: z.tuple([length, length], 'expected a width and a height, such as [40, 20]').optional(),
    circle: length.optional(),
    words: text.optional(),
    colour: z
      .string()
      .regex(/^(#[\da-f]{3,8}|[a-z]+)$/i, 'expected a name such as red, or "#ff0000"')
      .optional(),
    missing: z.boolean().default(false),
    extra,
  },
  'file',
);

const sound = settings(
  {
    file: z.string().optional(),
    name: text.optional(),
    rate: z.number().optional(),
    samples: z.number().optional(),
    beep: z.number().positive().max(60).optional(),
    missing: z.boolean().default(false),
    extra,
  },
  'file',
);

const shared = {
  scripts: z.string().optional(),
  sounds: z.array(sound).default([]),
  volume: z.number().default(100),
  extra,
};

const stage = settings({
  ...shared,
  backdrops: z.array(costume).default([]),
  backdrop: text.optional(),
  tempo: z.number().default(60),
});

const sprite = settings({
  ...shared,
  costumes: z.array(costume).default([]),
  costume: text.optional(),
  variables: byName(variable),
  lists: byName(list),
  x: z.number().default(0),
  y: z.number().default(0),
  size: z.number().default(100),
  direction: z.number().default(90),
  visible: z.boolean().default(true),
  draggable: z.boolean().default(false),
  rotation: z
    .preprocess(
      (input) => (typeof input === 'string' ? input.replace('’', "'") : input),
      z.enum(['all around', 'left-right', "don't rotate"]),
    )
    .default('all around'),
  layer: z.number().optional(),
});

const monitor = settings(
  {
    variable: text.optional(),
    list: text.optional(),
    reporter: z.string().optional(),
    sprite: text.optional(),
    style: z
      .enum(['default', 'large', 'slider', 'label', 'bar', 'text-field', 'checkbox', 'dropdown', 'steps'])
      .optional(),
    fallback: z.enum(['default', 'large', 'slider']).optional(),
    at: pair.optional(),
    size: pair.optional(),
    visible: z.boolean().default(true),
    min: z.number().optional(),
    max: z.number().optional(),
    decimals: z.boolean().default(false),
    caption: text.optional(),
    colour: z.string().optional(),
    font: z.string().optional(),
    options: z.array(text).optional(),
    steps: z.array(text).optional(),
    extra,
  },
  'variable',
);

export const manifest = settings({
  version: z.literal([VERSION, String(VERSION)]).optional(),
  assignment: text.optional(),
  student: text.optional(),
  variables: byName(variable),
  lists: byName(list),
  messages: z.array(text).default([]),
  monitors: z.array(monitor).default([]),
  stage: stage.prefault(new Map()),
  sprites: byName(sprite),
  extensions: z.array(z.string()).default([]),
  extra,
});

export type Manifest = z.infer<typeof manifest>;
export type SpriteEntry = z.infer<typeof sprite>;
export type CostumeEntry = z.infer<typeof costume>;
export type SoundEntry = z.infer<typeof sound>;
export type MonitorEntry = z.infer<typeof monitor>;
