import { blocksIn, contentOf, type Block, type Comment, type Signature } from '../../project/index.ts';
import { printPlacement, printPosition, type Placement } from '../notation/placement.ts';
import { spell } from '../notation/spell.ts';
import { phrasesIn, type Phrase } from '../notation/syntax.ts';
import { argumentId, CALL, callForm, definitionIn, parametersOf, printDefinition } from './definitions.ts';
import { endsStack, exactKey, givesValue, groupForms, type Form } from './forms.ts';
import { printGeneral } from './general.ts';
import { layOut, stackNames } from './layout.ts';
import type { Context } from './meanings.ts';
import type { Workspace } from './parse-scripts.ts';
import { PhrasePrinter } from './print-block.ts';
import type { Scope } from './scope.ts';

const INDENT = '  ';

/** With `positions`, scripts and comments say where they stand, unless the automatic layout would put them there. */
export function printWorkspace(workspace: Workspace, scope: Scope, positions: boolean): string {
  return new ScriptPrinter(workspace, scope, positions && !isLaidOut(workspace)).text();
}

function isLaidOut({ scripts, comments }: Workspace): boolean {
  const automatic = layOut(
    scripts.map(({ blocks }) => ({ blocks })),
    comments,
  );
  const places = (workspace: Workspace): string =>
    JSON.stringify([
      workspace.scripts.map(({ x, y }) => [x, y]),
      workspace.comments.map(({ x, y, width, height }) => [x, y, width, height]),
    ]);
  return places(automatic) === places({ scripts, comments });
}

class ScriptPrinter {
  readonly #workspace: Workspace;
  readonly #positions: boolean;
  /** The first definition of each custom block, by its code. */
  readonly #defined = new Map<string, { form: Form; signature: Signature }>();
  readonly #callsByCode = new Map<string, Block[]>();
  /** By the block that each is pinned to. */
  readonly #pinned: Map<string | undefined, Comment>;
  readonly #printed = new Set<Comment>();
  readonly #lines: string[] = [];
  #context: Context;

  constructor(workspace: Workspace, scope: Scope, positions: boolean) {
    this.#workspace = workspace;
    this.#positions = positions;
    this.#pinned = new Map(workspace.comments.map((comment) => [comment.blockId, comment]));
    const forms: Form[] = [];
    for (const { blocks } of workspace.scripts) {
      const found = definitionIn(blocks[0]);
      if (found) {
        const form = callForm(found.definition);
        forms.push(form);
        if (!this.#defined.has(found.signature.code)) this.#defined.set(found.signature.code, { ...found, form });
      }
      for (const block of blocksIn(blocks)) {
        if (block.opcode !== CALL || !block.signature) continue;
        const calls = this.#callsByCode.get(block.signature.code) ?? [];
        calls.push(block);
        this.#callsByCode.set(block.signature.code, calls);
      }
    }
    this.#context = { scope, calls: groupForms(forms, exactKey), parameters: [] };
  }

  text(): string {
    const { scripts, comments } = this.#workspace;
    const scriptTexts = scripts.map((script) => {
      const found = definitionIn(script.blocks[0]);
      this.#context = { ...this.#context, parameters: found ? parametersOf(found.definition) : [] };
      if (this.#positions) this.#lines.push(printPosition(script));
      this.#stack(script.blocks, '');
      return this.#lines.splice(0).join('\n');
    });
    const looseTexts = comments
      .filter((comment) => !this.#printed.has(comment))
      .map((comment) => this.#comment(comment, undefined).join('\n'));
    return [...looseTexts, ...scriptTexts].map((paragraph) => `${paragraph}\n`).join('\n');
  }

  #stack(stack: readonly Block[], indent: string): void {
    for (const [index, original] of stack.entries()) {
      const block = this.#withPrintedArguments(original);
      const printer = new PhrasePrinter(this.#context);
      const place = { isFirst: indent === '' && index === 0, isLast: index === stack.length - 1 };
      const { phrase, stacks } = this.#statement(block, printer, place);
      for (const line of [...this.#commentsOn(block, phrase, printer), spell(phrase)]) this.#lines.push(indent + line);
      for (const [number, name] of stacks.entries()) {
        this.#stack(block.inputs[name]?.blocks ?? [], indent + INDENT);
        this.#lines.push(indent + (number === stacks.length - 1 ? 'end' : 'else'));
      }
    }
  }

  /** A block in a place that its shape does not allow goes in braces, where no rule of shape applies. */
  #statement(
    block: Block,
    printer: PhrasePrinter,
    { isFirst, isLast }: { isFirst: boolean; isLast: boolean },
  ): { phrase: Phrase; stacks: readonly string[] } {
    const found = isFirst ? definitionIn(block) : undefined;
    if (found) return { phrase: printDefinition(found.definition, this.#leftEmpty(found.signature)), stacks: [] };

    const form = this.#definitionOf(block)?.form ?? printer.formOf(block);
    if (form) {
      const mustBeFirst = form.shape === 'hat' || givesValue(form);
      const mustBeLast = endsStack(form, block) || givesValue(form);
      const phrase = (isFirst || !mustBeFirst) && (isLast || !mustBeLast) && printer.worded(block, form);
      if (phrase) return { phrase, stacks: form.stacks };
    }
    const stacks = Object.keys(block.inputs).filter((name) => stackNames(block).includes(name));
    return { phrase: printGeneral(block, stacks, printer), stacks };
  }

  #definitionOf({ opcode, signature }: Block): { form: Form; signature: Signature } | undefined {
    return opcode === CALL && signature ? this.#defined.get(signature.code) : undefined;
  }

  /** A `define` line keeps no ids, so a call's inputs take the ids that reading it back will give. */
  #withPrintedArguments(block: Block): Block {
    const defined = this.#definitionOf(block);
    if (!defined) return block;
    const inputs = Object.entries(block.inputs).map(([id, input]) => {
      const index = defined.signature.argumentIds.indexOf(id);
      return [index < 0 ? `unused-${id}` : argumentId(index), input] as const;
    });
    return { ...block, inputs: Object.fromEntries(inputs), signature: defined.form.signature };
  }

  #leftEmpty({ code, argumentIds }: Signature): Set<number> {
    const calls = this.#callsByCode.get(code) ?? [];
    return new Set(
      argumentIds.flatMap((id, index) => (calls.some((call) => !contentOf(call.inputs[id])) ? index : [])),
    );
  }

  #commentsOn(block: Block, line: Phrase, printer: PhrasePrinter): string[] {
    const found: { comment: Comment; on?: number }[] = [];
    const own = this.#pinned.get(block.id);
    if (own) found.push({ comment: own });
    for (const [{ id }, phrase] of printer.reporters) {
      const comment = this.#pinned.get(id);
      if (comment) found.push({ comment, on: phrasesIn(line).indexOf(phrase) + 1 });
    }
    for (const { comment } of found) this.#printed.add(comment);
    return found.flatMap(({ comment, on }) => this.#comment(comment, on));
  }

  #comment({ text, x, y, width, height, minimized }: Comment, on: number | undefined): string[] {
    const placement: Placement = {
      ...(this.#positions && { position: { x, y }, size: { width, height } }),
      minimized,
      on,
    };
    const lines = text.split(/\r\n?|\n/).map((line) => `// ${line}`.trimEnd());
    return this.#positions || minimized || on ? [printPlacement(placement), ...lines] : lines;
  }
}
