import * as z from 'zod';
import type { Message } from '../../messages/index.ts';
import type { Game } from '../experiments/index.ts';
import { blindSpotIn, NobodyPlays, type SpriteRole, type VariableRole } from '../roles/index.ts';
import { say } from '../rubric/messages.ts';
import { complain, settings } from '../rubric/settings.ts';
import { fails, lacks, sentences, unsure, type Finding } from '../verdicts/finding.ts';
import type { Evidence } from '../verdicts/verdict.ts';

/** A question to a game, with its settings filled in. */
export type Check = (game: Game) => Finding;

/** The kinds of setting that name something else in the same rubric. */
export interface Vocabulary {
  readonly sprite: z.ZodType<SpriteRole>;
  readonly variable: z.ZodType<VariableRole>;
}

/** Something that a rubric can ask for by name. The reference in docs/ and the JSON Schema are made from these. */
export interface Declared<Made> {
  readonly name: string;
  readonly help: string;
  /** Its settings as YAML, on one line. */
  readonly example: string;
  readonly schema: (vocabulary: Vocabulary) => z.ZodType<Made>;
}

export type Filled<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

export interface Declaration<Shape extends z.ZodRawShape> {
  readonly name: string;
  readonly help: string;
  readonly example?: string;
  readonly settings?: (vocabulary: Vocabulary) => Shape;
  /** Two optional settings, of which at least one must be given. */
  readonly needsEither?: readonly [string, string];
}

export function declared<Shape extends z.ZodRawShape, Made>(
  { name, help, example = '', settings: shapeOf, needsEither }: Declaration<Shape>,
  make: (given: Filled<Shape>) => Made,
): Declared<Made> {
  return {
    name,
    help,
    example,
    schema: (vocabulary) =>
      settings(shapeOf?.(vocabulary) ?? ({} as Shape)).transform((given, context) => {
        if (!needsEither || needsEither.some((setting) => setting in given)) return make(given);
        const [first, second] = needsEither;
        return complain(context, say('needs-either', { name, first, second }));
      }),
  };
}

const declaredChecks = new Set<Declared<Check>>();

/** Those of some declarations that these files export, file by file and in the order that each declares them. */
export function exportedBy<Made>(files: readonly object[], all: ReadonlySet<Declared<Made>>): Declared<Made>[] {
  return files.flatMap((file) => [...all].filter((each) => Object.values(file).includes(each)));
}

export function checksIn(...files: readonly object[]): Declared<Check>[] {
  return exportedBy(files, declaredChecks);
}

export function check<Shape extends z.ZodRawShape>(
  declaration: Declaration<Shape> & { readonly run: (game: Game, given: Filled<Shape>) => ReturnType<Check> },
): Declared<Check> {
  const made = declared<Shape, Check>(declaration, (given) => (game) => declaration.run(game, given));
  declaredChecks.add(made);
  return made;
}

/** The finding of a search that came up empty. It is a doubt if the game has parts that the grader cannot see into. */
export function notFound(game: Game, message: Message, evidence?: Evidence): Finding {
  const doubt = blindSpotIn(game);
  return doubt ? unsure(sentences(message, doubt), evidence) : fails(message, evidence);
}

export const flag = z.boolean().default(false);

/** A check's finding, or that a role which it needs is not there. */
export function findingOf(check: Check, game: Game): Finding {
  try {
    return check(game);
  } catch (error) {
    if (!(error instanceof NobodyPlays)) throw error;
    const finding = notFound(game, error.reason);
    return finding.verdict === 'fail' ? lacks([], error.reason) : finding;
  }
}
