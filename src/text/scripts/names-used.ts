import { isWord, phrasesIn } from '../notation/syntax.ts';
import { Broadcasts } from './broadcasts.ts';
import { slotsOf } from './forms.ts';
import { readLines, type Source } from './lines.ts';
import { meaningsOf } from './meanings.ts';

/** The variables and lists that scripts pick from menus, found without knowing which are declared. */
export function namesUsed(source: Source): { kind: 'variable' | 'list'; name: string }[] {
  const scope = { variables: new Map(), lists: new Map(), messages: new Broadcasts(), menus: {} };
  const context = { scope, calls: new Map(), parameters: [] };
  const phrases = readLines(source).lines.flatMap(({ phrase }) => phrasesIn(phrase));
  return phrases.flatMap((phrase) => {
    const [form] = meaningsOf(phrase, context);
    const fillings = phrase.parts.filter((part) => !isWord(part));
    return (form ? slotsOf(form) : []).flatMap(({ shape: { kind } }, index) => {
      const filling = fillings[index];
      const isName = (kind === 'variable' || kind === 'list') && filling?.kind === 'literal' && filling.menu;
      return isName ? { kind, name: String(filling.value) } : [];
    });
  });
}
