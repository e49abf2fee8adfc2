import type { Block, Value } from '../project/index.ts';
import type { Actor, Dice, Trigger, Wait } from '../runtime/index.ts';
import type { Code } from './code.ts';
import type { Emitter } from './emitter.ts';
import type { Cast, InputSpec } from './inputs.ts';

export type Shape = 'hat' | 'command' | 'cap' | 'reporter' | 'predicate';

/** Something that a block reads or changes. */
export type Aspect =
  | 'position'
  | 'direction'
  | 'size'
  | 'costume'
  | 'backdrop'
  | 'visibility'
  | 'effects'
  | 'layers'
  | 'speech'
  | 'sound'
  | 'variable'
  | 'list'
  | 'monitor'
  | 'clones'
  | 'keys'
  | 'mouse'
  | 'answer'
  | 'touch'
  | 'time'
  | 'pen';

/** What the compiler, the grader and the editor may know of a block without knowing its opcode. */
export interface Facts {
  readonly reads?: readonly Aspect[];
  readonly writes?: readonly Aspect[];
  /** The hats that it can start. */
  readonly sends?: Trigger;
  /** It takes time: `turns` polls once a turn, and `outside` sleeps until a later frame wakes it. */
  readonly waits?: 'turns' | 'outside';
  /** It runs its stack again and again. */
  readonly loops?: boolean;
  /** It can end scripts. */
  readonly stops?: boolean;
  /** It may draw a random number. Its `run` then receives its own dice last. */
  readonly random?: boolean;
  /** It tells the runtime itself when it changes something, so running it to no effect leaves the frame idle. */
  readonly idles?: boolean;
  /** Its part in custom blocks. These have wording and inputs of the user's choosing. */
  readonly custom?: 'definition' | 'call' | 'argument';
}

interface Description<Text extends string, Inputs> {
  readonly opcode: string;
  /** The wording, with `[NAME]` for each input, field and stack. */
  readonly text: Text;
  /** A picture that can stand for a part of the wording, such as the green flag. */
  readonly icon?: { readonly name: 'flag' | 'turn-right' | 'turn-left'; readonly replaces: string };
  readonly inputs?: Inputs;
  readonly help: string;
  /**
   * How "Show code" writes it, where JavaScript has a way of its own: `$NAME` is an input, and a stack has a line to
   * itself. Without it, the block is shown as a call that is named after its wording.
   */
  readonly idiom?: string;
  /** Whose palette it is in. `none` is for blocks that only old files hold. Both by default. */
  readonly palette?: 'sprite' | 'stage' | 'none';
  /** A reporter that can be watched on the stage, once for the project or once for each sprite. */
  readonly monitor?: 'global' | 'sprite';
  /** Whether nothing can follow it, for a command where that depends on its fields. */
  readonly endsStack?: (fields: Block['fields']) => boolean;
  readonly facts?: Facts;
}

type InputSpecs = Readonly<Record<string, InputSpec>>;

/** The arguments of `run`, in the order that the wording names them. */
type Arguments<Text extends string, Inputs> = Text extends `${string}[${infer Name}]${infer Rest}`
  ? Name extends keyof Inputs
    ? [Inputs[Name] extends InputSpec<infer T> ? T : never, ...Arguments<Rest, Inputs>]
    : never
  : [];

type Run<Text extends string, Inputs, Result> = (
  sprite: Actor,
  ...rest: [...Arguments<Text, Inputs>, dice: Dice]
) => Result;

type AnyRun = (sprite: Actor, ...rest: never[]) => unknown;

/** One block, declared once. The palette, the compiler, the text form and the grader all read this. */
export interface BlockSpec extends Description<string, InputSpecs> {
  readonly shape: Shape;
  /** In the order of the wording. */
  readonly inputs: InputSpecs;
  readonly facts: Facts;
  /** What starts a hat. Its first field, if any, must match the key, message or backdrop. */
  readonly trigger?: Trigger;
  /** The type of what a reporter's `run` returns. */
  readonly gives?: Cast;
  /** The meaning, as a function. For a block that waits it is a generator; for a hat, a test made every frame. */
  readonly run?: AnyRun;
  /** The meaning, as JavaScript. */
  readonly emit?: (code: Emitter) => Code | string;
}

function declare(
  shape: Shape,
  declaration: Omit<BlockSpec, 'shape' | 'inputs' | 'facts'> & Description<string, InputSpecs>,
): BlockSpec {
  const names = [...declaration.text.matchAll(/\[(\w+)\]/g)].map((match) => match[1] ?? '');
  const inputs = names.map((name): [string, InputSpec] => {
    const input = declaration.inputs?.[name];
    if (!input) throw new Error(`${declaration.opcode} does not declare its input ${name}`);
    return [name, input];
  });
  return { ...declaration, shape, inputs: Object.fromEntries(inputs), facts: declaration.facts ?? {} };
}

export function command<const Text extends string, Inputs extends InputSpecs>(
  declaration: Description<Text, Inputs> &
    ({ run: Run<Text, Inputs, void | Wait> } | { emit: (code: Emitter) => string }),
): BlockSpec {
  return declare('command', declaration as Parameters<typeof declare>[1]);
}

/** A command that nothing can follow. */
export function cap<const Text extends string, Inputs extends InputSpecs>(
  declaration: Description<Text, Inputs> & { emit: (code: Emitter) => string },
): BlockSpec {
  return declare('cap', declaration);
}

type Meaning<Text extends string, Inputs> =
  | { gives: 'number'; run: Run<Text, Inputs, number> }
  | { gives: 'string'; run: Run<Text, Inputs, string> }
  | { gives: 'any'; run: Run<Text, Inputs, Value> }
  | { emit: (code: Emitter) => Code };

export function reporter<const Text extends string, Inputs extends InputSpecs>(
  declaration: Description<Text, Inputs> & Meaning<Text, Inputs>,
): BlockSpec {
  return declare('reporter', declaration as Parameters<typeof declare>[1]);
}

export function predicate<const Text extends string, Inputs extends InputSpecs>(
  declaration: Description<Text, Inputs> & ({ run: Run<Text, Inputs, boolean> } | { emit: (code: Emitter) => Code }),
): BlockSpec {
  return declare('predicate', { ...declaration, gives: 'boolean' } as Parameters<typeof declare>[1]);
}

export function hat<const Text extends string, Inputs extends InputSpecs>(
  declaration: Description<Text, Inputs> & { trigger?: Trigger; run?: Run<Text, Inputs, boolean> },
): BlockSpec {
  return declare('hat', declaration as Parameters<typeof declare>[1]);
}

/** A drawer of the palette. */
export interface Category {
  readonly id: string;
  readonly name: string;
  /** Scratch's colours for it: the face, the menus and the outline. */
  readonly colours: readonly [primary: string, secondary: string, tertiary: string];
  /** The name that a file must list among its extensions to use these blocks. */
  readonly extension?: string;
  /** In palette order. Each inner list is a group, with a gap after it. */
  readonly groups: readonly (readonly BlockSpec[])[];
}

/** Every block, by opcode. */
export type BlockTable = ReadonlyMap<string, BlockSpec>;
