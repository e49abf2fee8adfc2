import { rubricWords } from '../../messages/index.ts';
import { gradedIn, type Marks } from '../marking/rows.ts';
import { pairId, pairsIn, ScriptMatcher, type Pair, type Programs, type ScriptPair } from '../marking/side-by-side.ts';
import { markup, type Markup } from './markup.ts';
import { wording } from './messages.ts';
import { footerOf, pageOf } from './page.ts';
import { matchInWords } from './phrases.ts';

export const COPIES_FILE = 'copies.html';

/** Thirty students with one program make 435 pairs, and a few say as much as all of them. */
const MOST_FOR_A_STUDENT = 3;

const STYLE = markup`
.scripts { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 0 1em } .scripts h3 { grid-column: 1 / -1 }
figure { margin: 0; padding: .5em .7em; border-radius: 8px; background: #f3f3fa } figcaption { margin-bottom: .4em }
figure p { margin: 0; padding-left: calc(18px + var(--depth) * 20px); text-indent: -12px }
figure p:has(mark) { background: #fff5d6 } mark { color: inherit; background: none } section { margin-top: 2.5em }
`;

/** The matching scripts of programs that are built alike. It names classmates, so it is for the teacher alone. */
export async function copiesPage(marks: Marks, programs: Programs): Promise<string> {
  const { task, rows } = marks;
  const all = pairsIn(marks);
  const pairs = closestAmong(all, marks);
  const matcher = new ScriptMatcher(task, programs);
  const links: Markup[] = [];
  const sections: Markup[] = [];
  for (const [index, { row, match }] of pairs.entries()) {
    const [one, other] = [row.name, matchInWords(match, rows)];
    const heading = wording('pair', { one, other });
    const scripts = await matcher.scriptsOf(row, match);
    links.push(markup`<li><a href="#pair-${index}">${heading}</a></li>`);
    sections.push(markup`<section id="pair-${index}"><h2>${heading}</h2>
${scripts.length === 0 && markup`<p>${wording('no-scripts')}</p>`}${scripts.map((each) => sideBySide(each, [one, other]))}</section>
`);
  }
  const title = wording('copies-title', { title: rubricWords(task.title) });
  const more = all.length - pairs.length;
  const body = markup`<h1>${title}</h1>
<p>${pairs.length === 0 ? wording('no-copies') : `${wording('copies-note')} ${wording('shared-lines')}`}</p>
<ul>${links}</ul>${more > 0 && markup`<p>${wording('more-pairs', { count: more })}</p>`}
${sections}${footerOf(task)}`;
  return pageOf(title, body, STYLE);
}

/** A pair stays if it is among the closest of either of its students. */
function closestAmong(pairs: readonly Pair[], { rows }: Marks): Pair[] {
  const closest = new Set(
    gradedIn(rows).flatMap((row) => row.matches.slice(0, MOST_FOR_A_STUDENT).map((match) => pairId(row, match))),
  );
  return pairs.filter(({ id }) => closest.has(id));
}

function sideBySide({ overlap, sides }: ScriptPair, names: readonly string[]): Markup {
  const figures = sides.map(({ sprite, lines }, side) => {
    const shown = lines.map(
      ({ depth, words, isShared }) =>
        markup`<p style="--depth: ${depth}">${isShared ? markup`<mark>${words}</mark>` : words}</p>`,
    );
    return markup`<figure><figcaption><b>${names[side]}</b> · ${sprite}</figcaption>${shown}</figure>`;
  });
  return markup`<div class="scripts"><h3>${wording('overlap', { overlap })}</h3>${figures}</div>\n`;
}
