import type { Message } from '../../messages/index.ts';
import { checkLimit, type Block, type Comment, type Script } from '../../project/index.ts';
import { say } from '../messages.ts';
import { atLine, mistakeAt } from '../mistake.ts';
import { phrasesIn } from '../notation/syntax.ts';
import { callForm, definitionBlock, isDefineLine, parametersOf, parseDefinition } from './definitions.ts';
import { endsStack, exactKey, groupForms, type Form } from './forms.ts';
import { stackCount } from './general.ts';
import { layOut, type UnplacedComment, type UnplacedScript } from './layout.ts';
import { onlyPhraseIn, readLines, type Line, type Note, type Source } from './lines.ts';
import { meaningsOf, type Context } from './meanings.ts';
import { BlockParser } from './parse-block.ts';
import type { Scope } from './scope.ts';
import { example, unknownPhrase } from './unknown-phrase.ts';

export interface Workspace {
  readonly scripts: readonly Script[];
  readonly comments: readonly Comment[];
}

export function parseSource(source: Source, scope: Scope): Workspace {
  return new ScriptParser(source, scope).workspace();
}

/** A block that has been read, and why nothing may follow it, if nothing may. */
interface Statement {
  readonly block: Block;
  readonly last?: Message;
}

class ScriptParser {
  readonly #file: string;
  readonly #lines: readonly Line[];
  readonly #comments: UnplacedComment[] = [];
  #context: Context;
  #at = 0;
  #idCount = 0;

  constructor(source: Source, scope: Scope) {
    const { lines, looseNotes } = readLines(source);
    this.#file = source.file;
    this.#lines = lines;
    for (const note of looseNotes) this.#addComment(note, undefined);
    // A custom block may be used above its definition.
    const calls = lines
      .filter((line) => isDefineLine(line.phrase))
      .map((line) => this.#on(line, () => callForm(parseDefinition(line.phrase))));
    this.#context = { scope, calls: groupForms(calls, exactKey), parameters: [] };
  }

  workspace(): Workspace {
    const scripts: UnplacedScript[] = [];
    for (let line = this.#lines[0]; line; line = this.#lines[this.#at]) {
      const parameters = isDefineLine(line.phrase) ? parametersOf(parseDefinition(line.phrase)) : [];
      this.#context = { ...this.#context, parameters };
      const [first, ...rest] = this.#stack(1);
      if (!first) throw this.#mistake(line, say('stray-keyword', { keyword: line.closes ?? '' }));
      scripts.push({ position: line.position, blocks: [first, ...rest] });
    }
    return layOut(scripts, this.#comments);
  }

  /** A script ends at a blank line or the next hat. Inside a C-block, blank lines mean nothing. */
  #stack(depth: number): Block[] {
    const blocks: Block[] = [];
    let last: Message | undefined;
    for (let line = this.#lines[this.#at]; line && !line.closes; line = this.#lines[this.#at]) {
      const isFirst = depth === 1 && blocks.length === 0;
      if (!isFirst && (this.#isHat(line) || (depth === 1 && (line.apart || line.position)))) break;
      if (!isFirst && line.position) throw this.#mistake(line, say('misplaced-position'));
      if (last) throw this.#mistake(line, last);
      this.#at++;
      const current = line;
      const statement = this.#on(line, () => this.#statement(current, depth, isFirst));
      blocks.push(statement.block);
      last = statement.last;
    }
    return blocks;
  }

  #isHat({ phrase }: Line): boolean {
    return isDefineLine(phrase) || meaningsOf(phrase, this.#context)[0]?.shape === 'hat';
  }

  #statement(line: Line, depth: number, isFirst: boolean): Statement {
    checkLimit('nesting', depth);
    const parser = new BlockParser(this.#context, () => `block-${++this.#idCount}`);
    const only = onlyPhraseIn(line.phrase);
    let statement: Statement;
    if (isDefineLine(line.phrase)) {
      statement = { block: definitionBlock(parseDefinition(line.phrase), parser.newId) };
    } else if (only?.kind === 'general') {
      const expected = stackCount(only);
      const stacks = expected > 0 ? this.#innerStacks(line, depth, expected) : [];
      statement = { block: parser.general(only, stacks) };
    } else if (only) {
      if (!isFirst) throw this.#mistake(line, say('reporter-in-stack'));
      statement = { block: parser.reporter(only), last: say('reporter-in-stack') };
    } else {
      const { form, stacks } = this.#formAndStacks(line, depth);
      const block = parser.block(line.phrase, form, stacks);
      statement = { block, last: endsStack(form, block) ? say('after-cap', { block: example(form) }) : undefined };
    }
    for (const note of line.notes) {
      const phrase = note.on === undefined ? undefined : phrasesIn(only ?? line.phrase)[note.on - 1];
      this.#addComment(note, (phrase && parser.ids.get(phrase)) ?? statement.block.id);
    }
    return statement;
  }

  /** Blocks such as `if` and `if … else` read alike until their stacks are counted. */
  #formAndStacks(line: Line, depth: number): { form: Form; stacks: Block[][] } {
    const forms = meaningsOf(line.phrase, this.#context);
    const [likeliest] = forms;
    if (!likeliest) throw unknownPhrase(line.phrase, this.#context);
    if (likeliest.stacks.length === 0) return { form: likeliest, stacks: [] };
    const stacks = this.#innerStacks(line, depth, Math.max(...forms.map((form) => form.stacks.length)));
    return { form: forms.find((form) => form.stacks.length === stacks.length) ?? likeliest, stacks };
  }

  #innerStacks(opener: Line, depth: number, most: number): Block[][] {
    const stacks: Block[][] = [];
    for (;;) {
      stacks.push(this.#stack(depth + 1));
      const line = this.#lines[this.#at++];
      if (!line?.closes) throw this.#mistake(opener, say('no-end'));
      if (line.closes === 'end') return stacks;
      if (stacks.length === most) throw this.#mistake(line, say('stray-keyword', { keyword: line.closes }));
    }
  }

  #addComment({ lines, position, size, minimized = false }: Note, blockId: string | undefined): void {
    const id = `comment-${this.#comments.length + 1}`;
    this.#comments.push({ id, blockId, text: lines.join('\n'), position, size, minimized });
  }

  #on<T>(line: Line, step: () => T): T {
    return atLine(this.#file, line.number, step);
  }

  #mistake(line: Line, problem: Message): Error {
    return mistakeAt(this.#file, line.number, problem);
  }
}
