import { projectOf } from './projects.ts';
import { seeded } from './seeded.ts';

const LITERALS = [
  ['0', '1', '2', '3', '-1', '7', '10', '0.5', '-2.5', '90', '180', '1.0', '010', '1e3', '0x1F', '-0', '12345.678'],
  ['', ' ', ' 4 ', 'a', 'A', 'abc', 'true', 'FALSE', 'NaN', 'Infinity', '-Infinity', 'last', 'all', 'é', '0.0'],
].flat();
/** Those whose last bit is the same in every engine. The others are compared in tests of their own. */
const FUNCTIONS = ['abs', 'floor', 'ceiling', 'sqrt', 'sin', 'cos'];
const VARIABLES = ['a', 'b', 'c', 'shared'];
const MESSAGES = ['one', 'two'];
const CUSTOM_BLOCKS = ['first', 'second', 'third'];

interface Options {
  /** Also motion, looks, clones, keys and random numbers, besides operators, lists and control. */
  readonly withStage?: boolean;
}

function writer(seed: number, { withStage }: Options, suffix: string) {
  const { between, chance, pick } = seeded(seed);
  const choose = (options: readonly (() => string)[]) => pick(options)();
  const variable = () => pick(VARIABLES);
  const message = () => `${pick(MESSAGES)}${suffix}`;
  const small = () => `(${between(0, 4)})`;
  let inCustom = false;

  function value(depth = 3): string {
    const inner = () => value(depth - 1);
    if (depth === 0 || chance(0.25)) {
      return choose([() => `[${pick(LITERALS)}]`, () => `(${variable()})`, () => (inCustom ? '(n)' : small())]);
    }
    return choose([
      () => `(${inner()} ${pick(['+', '-', '*', '/', 'mod'])} ${inner()})`,
      () => `(${inner()} ${pick(['+', '-', '*'])} ${inner()})`,
      () => `(round ${inner()})`,
      () => `([${pick(FUNCTIONS)} v] of ${inner()} :: operator)`,
      // One side is short, so that a loop cannot double a text.
      () => `(join ${inner()} (letter ${small()} of ${inner()}))`,
      () => `(letter ${inner()} of ${inner()})`,
      () => `(length of ${inner()} :: operator)`,
      () => `(item ${inner()} of [items v])`,
      () => `(item # of ${inner()} in [items v])`,
      () => `(length of ${pick(['[items v]', '(items) :: operator'])})`,
      () => condition(depth - 1),
      ...(withStage ? [() => `(pick random ${small()} to ${inner()})`, () => pick(['(x position)', '(timer)'])] : []),
    ]);
  }

  function condition(depth = 2): string {
    const compared = () => `<${value(depth)} ${pick(['<', '=', '>'])} ${value(depth)}>`;
    if (depth === 0) return compared();
    return choose([
      compared,
      compared,
      () => `<${condition(depth - 1)} ${pick(['and', 'or'])} ${condition(depth - 1)}>`,
      () => `<not ${condition(depth - 1)}>`,
      () => `<${value(depth - 1)} contains ${value(depth - 1)}? :: operator>`,
      () => `<[items v] contains ${value(depth - 1)}?>`,
      ...(withStage ? [() => pick(['<key (space v) pressed?>', '<touching (edge v)?>'])] : []),
    ]);
  }

  /** A custom block calls only later ones, or itself with a smaller number. */
  function statement(depth: number, callable: readonly string[]): string {
    const body = () => stack(depth - 1, callable, between(0, 3));
    const simple = [
      () => `set [${variable()} v] to ${value()}`,
      () => `set [${variable()} v] to ${value()}`,
      () => `change [${variable()} v] by ${value()}`,
      () => `add ${value()} to [items v]`,
      () => `insert ${value()} at ${value(1)} of [items v]`,
      () => `replace item ${value(1)} of [items v] with ${value()}`,
      () => `delete ${value(1)} of [items v]`,
      () => (callable.length > 0 ? `${pick(callable)} ${small()}` : 'delete (1) of [items v]'),
    ];
    const timed = [
      () => `broadcast (${message()} v)${pick(['', ' and wait'])}`,
      () => `wait (${pick([0, 0.05, 0.1])}) seconds`,
      () => `wait until ${condition(1)}`,
      () => `set volume to (50) %`,
      () => `if ${condition(1)} then\nstop [${pick(['this script', 'other scripts in sprite'])} v]\nend`,
    ];
    const staged = [
      () => pick([`move ${value(1)} steps`, `turn right ${small()} degrees`, 'show', 'hide', 'hide']),
      () => pick(['create clone of (myself v)', 'if <(a) > (2)> then\ndelete this clone\nend']),
      () => pick(['glide (0.1) secs to (random position v)', 'say (a) for (0.1) seconds', 'reset timer']),
    ];
    const nested = [
      () => `repeat ${small()}\n${body()}\nend`,
      () => `if ${condition()} then\n${body()}\nend`,
      () => `if ${condition()} then\n${body()}\nelse\n${body()}\nend`,
      () => `repeat until <(turns) > (${between(1, 20)})>\nchange [turns v] by (1)\n${body()}\nend`,
    ];
    if (depth > 0 && chance(0.3)) return choose(nested);
    if (withStage && chance(0.15)) return choose(staged);
    return choose(!inCustom && chance(0.2) ? timed : simple);
  }

  function stack(depth: number, callable: readonly string[], length = between(2, 6)): string {
    return Array.from({ length }, () => statement(depth, callable)).join('\n');
  }

  function definition(name: string, index: number): string {
    inCustom = true;
    const body = stack(1, CUSTOM_BLOCKS.slice(index + 1), between(1, 3));
    inCustom = false;
    const again = chance(0.4) ? `\nif <(n) > (0)> then\n${name} ((n) - (1))\nend` : '';
    return `define ${name} (n)${chance(0.5) ? ' :: run without screen refresh' : ''}\n${body}${again}`;
  }

  const under = (hat: string) => `${hat}\n${stack(2, CUSTOM_BLOCKS)}`;
  const polling = () => `when flag clicked\nforever\nif ${condition(1)} then\n${stack(0, [], 1)}\nend\nend`;
  return [
    under('when flag clicked'),
    under('when flag clicked'),
    ...MESSAGES.map((name) => under(`when I receive [${name}${suffix} v]`)),
    ...CUSTOM_BLOCKS.map(definition),
    ...(withStage ? [under('when I start as a clone'), under('when [space v] key pressed'), polling()] : []),
  ].join('\n\n');
}

/** A project of unrelated sprites, one for each seed, with a random program each. `shared` is the only link. */
export function randomProject(seeds: readonly number[], options: Options = {}, stage = '') {
  const sprites = seeds.map((seed) => [
    `Program${seed}`,
    { variables: { a: 0, b: 1, c: 'text', turns: 0 }, lists: { items: [] }, scripts: writer(seed, options, `${seed}`) },
  ]);
  return projectOf({ Stage: stage, ...Object.fromEntries(sprites) }, { variables: { shared: 0 } });
}
