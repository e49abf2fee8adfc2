import { blockTable } from '../../../blocks/index.ts';
import { isField, type BlockSpec, type InputShape } from '../../compiler/index.ts';
import { render } from '../../messages/index.ts';
import {
  blocksIn,
  type Block,
  type Field,
  type Input,
  type Project,
  type Script,
  type Signature,
  type Target,
} from '../../project/index.ts';
import { definedBy, isArgument, partsOf } from '../edits/custom-blocks.ts';
import { resolve } from '../edits/references.ts';
import { labelOf } from '../find/words.ts';
import { ATOM, atom, countedFromZero, fitted, gripOf, literal, type Expression } from './expressions.ts';
import { functionName, idiomOf, RESERVED } from './idioms.ts';
import { message } from './messages.ts';
import { Names } from './names.ts';

interface Line {
  readonly code: string;
  readonly blockId?: string;
}

const COUNTERS = ['i', 'j', 'k'];
const MOST_ITEMS = 8;
const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/;

const indented = (lines: readonly Line[]): Line[] => lines.map((line) => ({ ...line, code: `  ${line.code}` }));
const remark = (words: string): Line[] => words.split(LINE_BREAK).map((line) => ({ code: `// ${line}` }));

class Writer {
  private readonly project: Project;
  private readonly target: Target;
  private readonly names = new Names(RESERVED);
  /** The script being written: whether its loops wait for the screen, and how many of them count. */
  private refreshes = true;
  private counting = 0;

  constructor(project: Project, target: Target) {
    this.project = project;
    this.target = target;
  }

  file(): Line[] {
    const { stage } = this.project;
    const { scripts, comments } = this.target;
    const parts = [
      this.declarations(stage, 'shared'),
      this.target.kind === 'sprite' ? this.declarations(this.target, 'own') : [],
      ...comments.filter(({ blockId }) => !blockId).map(({ text }) => remark(text)),
      ...scripts.map((script) => this.script(script)),
    ];
    return parts
      .filter((part) => part.length > 0)
      .flatMap((part, index) => (index > 0 ? [{ code: '' }, ...part] : part));
  }

  /** Of the stage's variables, a sprite is shown only those that it names. */
  private declarations(owner: Target, whose: 'shared' | 'own'): Line[] {
    const fields = blocksIn(this.target.scripts.flatMap(({ blocks }) => blocks)).flatMap((block) =>
      Object.values(block.fields),
    );
    const isShown = ({ id, name }: { id: string; name: string }): boolean =>
      owner.id === this.target.id || fields.some((field) => field.id === id || field.value === name);
    const lines = [
      ...owner.variables
        .filter(isShown)
        .map(({ id, name, value }) => `let ${this.names.of(id, name)} = ${literal(value)};`),
      ...owner.lists.filter(isShown).map(({ id, name, items }) => {
        const more =
          items.length > MOST_ITEMS
            ? ` /* ${render(message('more-items', { count: items.length - MOST_ITEMS }))} */`
            : '';
        return `let ${this.names.of(id, name)} = [${items.slice(0, MOST_ITEMS).map(literal).join(', ')}${more}];`;
      }),
    ];
    return lines.length > 0 ? [...remark(render(message(whose))), ...lines.map((code) => ({ code }))] : [];
  }

  private script({ blocks }: Script): Line[] {
    const [top, ...rest] = blocks;
    const spec = blockTable.get(top.opcode);
    const defined = definedBy(top);
    this.refreshes = !defined?.warp;
    if (spec?.shape !== 'hat') return [...remark(render(message('loose'))), ...this.stack(blocks)];
    const opening = defined
      ? `async function ${this.customName(defined)}(${(defined.argumentNames ?? []).map((name) => this.argument(name)).join(', ')}) {`
      : `${functionName(spec)}(${[...this.values(top, spec), 'async () => {'].join(', ')}`;
    const ends = [opening, defined ? '}' : '});'].map((code) => ({ code, blockId: top.id }));
    return [...this.remarksOn(top), ends[0]!, ...indented(this.stack(rest)), ends[1]!];
  }

  private remarksOn({ id }: Block): Line[] {
    return this.target.comments.filter(({ blockId }) => blockId === id).flatMap(({ text }) => remark(text));
  }

  private stack(blocks: readonly Block[]): Line[] {
    return blocks.flatMap((block) => [
      ...this.remarksOn(block),
      ...this.statement(block).map((line) => ({ blockId: block.id, ...line })),
    ]);
  }

  private statement(block: Block): Line[] {
    const spec = blockTable.get(block.opcode);
    if (!spec) return remark(render(message('unknown', { opcode: block.opcode })));
    if (spec.shape === 'reporter' || spec.shape === 'predicate') return [{ code: `${this.expression(block).code};` }];
    if (spec.facts.custom === 'call' && block.signature) {
      const values = partsOf(block.signature)
        .filter(isArgument)
        .map(({ id, kind }) => this.slot(block.inputs[id], kind === '%b' ? { kind: 'condition' } : undefined).code);
      return [{ code: `await ${this.customName(block.signature)}(${values.join(', ')});` }];
    }
    const idiom = idiomOf(spec);
    return idiom.split('\n').flatMap((line) => {
      const name = line.slice(1);
      if (spec.inputs[name]?.kind !== 'stack') return { code: this.fill(line, block, spec) };
      const counts = Number(idiom.includes('$i'));
      this.counting += counts;
      const inner = this.stack(block.inputs[name]?.blocks ?? []);
      this.counting -= counts;
      return indented(spec.facts.loops && this.refreshes ? [...inner, { code: 'await nextFrame();' }] : inner);
    });
  }

  private expression(block: Block): Expression {
    const spec = blockTable.get(block.opcode);
    const [field] = Object.values(block.fields);
    if (!spec) return atom(field ? literal(field.value) : 'undefined');
    if (spec.facts.custom === 'argument') return atom(this.argument(String(field?.value)));
    if (!spec.idiom || spec.shape === 'command' || spec.shape === 'cap') return atom(this.call(block, spec));
    const grip = gripOf(spec.idiom);
    return { code: this.fill(spec.idiom, block, spec, grip), grip };
  }

  /** Puts a block's inputs in a pattern. A name that is no input is a loop's counter. */
  private fill(pattern: string, block: Block, spec: BlockSpec, grip = ATOM): string {
    return pattern.replaceAll(/\$(\w+)/g, (whole, name: string, at: number) => {
      const shape = spec.inputs[name];
      if (!shape) return this.names.of(`counter ${this.counting}`, COUNTERS[this.counting] ?? 'count');
      const value = this.input(block, name, shape);
      if (name === 'INDEX' && spec.idiom) return countedFromZero(value);
      return fitted(value, pattern.slice(0, at), pattern.slice(at + whole.length), grip);
    });
  }

  private call(block: Block, spec: BlockSpec): string {
    return `${functionName(spec)}(${this.values(block, spec).join(', ')})`;
  }

  private values(block: Block, spec: BlockSpec): string[] {
    return Object.entries(spec.inputs).map(([name, shape]) => this.input(block, name, shape).code);
  }

  private input(block: Block, name: string, shape: InputShape): Expression {
    return isField(shape) ? atom(this.field(block.fields[name], shape)) : this.slot(block.inputs[name], shape);
  }

  private slot(input: Input | undefined, shape: InputShape | undefined): Expression {
    const [held] = input?.blocks ?? [];
    if (held) return this.expression(held);
    if (shape?.kind === 'condition') return atom('false');
    const code = this.field(Object.values(input?.shadow?.fields ?? {})[0], shape);
    return atom(code === '""' && shape?.kind === 'literal' && shape.cast === 'number' ? '0' : code);
  }

  private field(field: Field | undefined, shape: InputShape | undefined): string {
    if (shape?.kind !== 'variable' && shape?.kind !== 'list') return literal(labelOf(field, shape));
    const name = String(field?.value ?? '');
    const named = field && resolve(this.project, this.target, shape.kind, field);
    return this.names.of(named?.id ?? `${shape.kind} ${name}`, name);
  }

  private argument(name: string): string {
    return this.names.of(`argument ${name}`, name);
  }

  private customName(signature: Signature): string {
    const labels = partsOf(signature).filter((part) => !isArgument(part));
    return this.names.of(`block ${signature.code}`, labels.map((part) => part.text).join(' '));
  }
}

/** A sprite's scripts as JavaScript that reads like the blocks. It is for reading: the compiler writes what runs. */
export function javascriptOf(project: Project, target: Target): Line[] {
  return new Writer(project, target).file();
}
