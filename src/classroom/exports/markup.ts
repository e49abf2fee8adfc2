/** Text that is HTML or XML already. Anything else that goes into `markup` is escaped. */
export interface Markup {
  readonly source: string;
}

type Content = Markup | string | number | false | undefined | readonly Content[];

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
/** What XML 1.0 forbids. */
const FORBIDDEN = /(?![\t\n\r])\p{Cc}|[\p{Cs}\ufffe\uffff]/gu;

function sourceOf(content: Content): string {
  if (content === false || content === undefined) return '';
  if (typeof content === 'object') return 'source' in content ? content.source : content.map(sourceOf).join('');
  return String(content)
    .replaceAll(FORBIDDEN, '')
    .replaceAll(/[&<>"]/g, (letter) => ENTITIES[letter] ?? letter);
}

export function markup(parts: TemplateStringsArray, ...contents: readonly Content[]): Markup {
  return { source: parts.map((part, index) => part + sourceOf(contents[index])).join('') };
}
