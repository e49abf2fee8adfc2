import { isMap, isNode, isScalar, LineCounter, parseDocument, visit, type Document, type Node } from 'yaml';
import type * as z from 'zod';
import type { Message } from '../../messages/index.ts';
import { MEGABYTE } from '../../project/index.ts';
import { say } from '../messages.ts';
import { mistakeAt, suggesting } from '../mistake.ts';

const MOST_ALIASES = 100;
const MOST_MEGABYTES = 5;

export type Path = readonly PropertyKey[];

/** A YAML file that knows the line of each thing in it. */
export class YamlFile {
  readonly name: string;
  /** Mappings are `Map`s with text keys, which keep their order and may have any name. */
  readonly contents: unknown;
  readonly #document: Document;
  readonly #lines = new LineCounter();

  constructor(name: string, text: string) {
    this.name = name;
    if (text.length > MOST_MEGABYTES * MEGABYTE) throw mistakeAt(name, 1, say('too-long', { most: MOST_MEGABYTES }));
    this.#document = this.#parse(text);
    const [error] = this.#document.errors;
    const tab = /^ {2}/m.test(text) ? text.split(/\r\n?|\n/).findIndex((line) => /^ *\t/.test(line)) : -1;
    if (error && tab >= 0) throw mistakeAt(name, tab + 1, say('tab-among-spaces'));
    if (error) {
      const isTooDeep = error.code === 'RESOURCE_EXHAUSTION';
      const problem = isTooDeep ? say('yaml-too-deep') : say('bad-yaml', { cause: error.message });
      throw mistakeAt(name, this.#lines.linePos(error.pos[0]).line, problem);
    }
    this.#refuseRepeatsAndCircles();
    try {
      this.contents = this.#document.toJS({ mapAsMap: true, maxAliasCount: MOST_ALIASES });
    } catch (cause) {
      const problem = cause instanceof Error && !cause.message.includes('Excessive') ? cause.message : undefined;
      throw mistakeAt(
        name,
        1,
        problem ? say('bad-yaml', { cause: problem }) : say('too-many-aliases', { most: MOST_ALIASES }),
      );
    }
  }

  #parse(text: string): Document {
    // The library would compare every key with every other, which takes minutes for a large mapping.
    const options = { lineCounter: this.#lines, prettyErrors: false, stringKeys: true, uniqueKeys: false };
    try {
      return parseDocument(asTyped(text), options);
    } catch (error) {
      // It reports most nesting that is too deep, but runs out of stack where many levels end at once.
      if (!(error instanceof RangeError)) throw error;
      throw mistakeAt(this.name, this.#lines.lineStarts.length, say('yaml-too-deep'));
    }
  }

  #refuseRepeatsAndCircles(): void {
    const mistake = ({ range }: Node, problem: Message): Error =>
      mistakeAt(this.name, this.#lines.linePos(range?.[0] ?? 0).line, problem);
    visit(this.#document, {
      Map: (_, { items }) => {
        const seen = new Set<unknown>();
        for (const key of items.map((pair) => pair.key).filter(isScalar)) {
          if (seen.has(key.value)) throw mistake(key, say('repeated-key', { key: String(key.value) }));
          seen.add(key.value);
        }
      },
      Alias: (_, alias, around) => {
        const isInItself = around.some((node) => isNode(node) && node.anchor === alias.source);
        if (isInItself) throw mistake(alias, say('alias-in-itself', { name: alias.source }));
      },
    });
  }

  /** The contents with objects for mappings. */
  get data(): unknown {
    return withObjects(this.contents);
  }

  /** A copy to edit. Each alias is written out, so that a change to one place leaves the others alone. */
  editable(): Document {
    const copy = this.#document.clone();
    const anchored = new Map<string, Node>();
    visit(copy, {
      Alias: (_, { source }) => anchored.get(source)?.clone() as Node,
      Value: (_, node) => {
        if (node.anchor) anchored.set(node.anchor, node);
        delete node.anchor;
      },
    });
    return copy;
  }

  /** The line of the key or item at this path, or of the nearest thing that holds it. */
  lineOf(path: Path): number {
    const parent = this.#document.getIn(path.slice(0, -1), true);
    const pair = isMap(parent) ? parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1)) : undefined;
    const node = pair?.key ?? this.#document.getIn(path, true);
    if (isNode(node) && node.range) return this.#lines.linePos(node.range[0]).line;
    return path.length === 0 ? 1 : this.lineOf(path.slice(0, -1));
  }

  mistake(path: Path, problem: Message): Error {
    return mistakeAt(this.name, this.lineOf(path), problem);
  }

  read<T>(schema: z.ZodType<T>, contents = this.contents): T {
    const { data, error } = schema.safeParse(contents ?? new Map(), { reportInput: true });
    const issue = error?.issues[0];
    if (!issue) return data as T;
    const key = String(issue.path.findLast((step) => typeof step === 'string') ?? this.name);
    if (issue.code === 'custom' && Array.isArray(issue.params?.known)) {
      throw this.mistake(issue.path, suggesting(say('unknown-key', { key }), key, issue.params.known));
    }
    const cause = issue.message.replace(/^Invalid \w+: /, '');
    throw this.mistake(
      issue.path,
      issue.input === undefined ? say('missing-key', { key }) : say('bad-value', { key, cause }),
    );
  }
}

export function printYaml(document: Document): string {
  visit(document, {
    Scalar(_, scalar) {
      // In quotes on one line, text is safe from what the reader does to undo a word processor's changes.
      if (typeof scalar.value === 'string' && /[^\S ]|[“„‘]/.test(scalar.value)) scalar.type = 'QUOTE_DOUBLE';
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true, flowCollectionPadding: false });
}

function withObjects(value: unknown): unknown {
  if (value instanceof Map) return Object.fromEntries([...value].map(([key, each]) => [key, withObjects(each)]));
  return Array.isArray(value) ? value.map(withObjects) : value;
}

/** Undoes what editors and chat windows do to YAML: line ends, tabs and hard spaces as indentation, curly quotes, fences. */
function asTyped(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/^```\w* *$/gm, '')
    .replace(/^[ \t\u00a0]+/gm, (indent) => indent.replaceAll('\t', '    ').replaceAll('\u00a0', ' '))
    .replace(/^( *(?:-|[\w -]+:))\u00a0/gm, '$1 ')
    .replace(/^( *(?:- )?(?:[\w -]+: +)?)[“„]([^"“”\n]*)[”“] *$/gm, '$1"$2"')
    .replace(/^( *(?:- )?(?:[\w -]+: +)?)‘([^'‘’\n]*)’ *$/gm, "$1'$2'");
}
