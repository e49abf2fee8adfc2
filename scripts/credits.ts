import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { markup, type Markup } from '../src/classroom/exports/markup.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const PACKAGE_FOLDER = /^(?:.*\/)?node_modules\/(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^((un)?licen[cs]e|copying|notice)/i;

/** What a package holds under other terms than it declares, mostly compiled into its wasm. */
const HELD_INSIDE: Readonly<Record<string, { note: string; terms?: string }>> = {
  'mpg123-decoder': {
    note: 'Holds mpg123 (mpg123.de) under the LGPL 2.1. It is a file of its own here, which you may replace.',
    terms: 'scripts/licences/LGPL-2.1.txt',
  },
  'tesseract.js-core': {
    note: 'Holds Tesseract, and Leptonica (BSD-2-Clause) with the image libraries that it uses. Their sources are under third_party at the address above.',
  },
  '@tesseract.js-data/eng': { note: 'Holds Tesseract’s English data, under the Apache License 2.0.' },
  '@openfonts/noto-sans_all': { note: 'The font, Noto Sans, is under the SIL Open Font License 1.1.' },
};

interface Manifest {
  name: string;
  version: string;
  license?: string;
  author?: string | { name: string };
  repository?: string | { url: string };
  homepage?: string;
}

interface Credit {
  readonly name: string;
  readonly about: string;
  readonly terms: string;
  readonly isFont: boolean;
}

function read(...path: string[]): string {
  return readFileSync(resolve(ROOT, ...path), 'utf8').trim();
}

/** A package with no licence file gets the standard terms that it names. If there are none, the build fails. */
function creditFor(folder: string, isFont: boolean): Credit {
  const { name, version, license, author, repository, homepage }: Manifest = JSON.parse(read(folder, 'package.json'));
  const own = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  const files = own.length > 0 ? own.map((file) => join(folder, file)) : [`scripts/licences/${license}.txt`];
  const inside = HELD_INSIDE[name];
  const by = typeof author === 'object' ? author.name : author?.replace(/\s*[<(].*/, '');
  const source = (typeof repository === 'object' ? repository.url : (repository ?? homepage))?.replace(/^git\+/, '');
  const facts = [version, license, by && `by ${by}`, source && `source at ${source}`].filter(Boolean).join(', ');
  const terms = [...files, inside?.terms ?? []].flat().map((file) => read(file));
  return { name, about: `${facts}. ${inside?.note ?? ''}`.trim(), terms: terms.join('\n\n'), isFont };
}

/** Packages with the very same terms stand together. */
function listOf(credits: readonly Credit[]): Markup[] {
  return [...new Set(credits.map(({ terms }) => terms))].map((terms) => {
    const lines = credits.flatMap((each) =>
      each.terms === terms ? markup`<p><b>${each.name}</b> ${each.about}</p>` : [],
    );
    return markup`<section>${lines}<details><summary>Licence</summary><pre>${terms}</pre></details></section>\n`;
  });
}

/** Credits, as HTML, for the packages that these bundled files come from. Any other path is ours. */
export function creditsFor(paths: Iterable<string>): Markup {
  const hasFont = new Map<string, boolean>();
  for (const path of paths) {
    const [folder] = PACKAGE_FOLDER.exec(path.replace('\0', '').replaceAll('\\', '/')) ?? [];
    if (!folder) continue;
    const whole = resolve(ROOT, folder);
    hasFont.set(whole, hasFont.get(whole) || path.includes('.woff'));
  }
  const credits = [...hasFont]
    .map((entry) => creditFor(...entry))
    .toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
  const ours = {
    name: 'Blockstage',
    about: 'is under the MIT licence. It holds none of Scratch’s code or artwork.',
    terms: read('LICENSE'),
    isFont: false,
  };
  const emoji = {
    name: 'Fluent Emoji',
    about:
      'MIT, by Microsoft. Many sprites are made from them. All other pictures and sounds were made for Blockstage.',
    terms: read('src/library/emoji/LICENSE'),
    isFont: false,
  };
  return markup`<h1>Credits</h1>${listOf([ours])}
<h2>Pictures and sounds</h2>${listOf([emoji])}
<h2>Assignments</h2><section><p>Fruit Catching’s task and marking scheme are from Andreas Stahlbauer, Marvin Kreis and
Gordon Fraser, “Testing Scratch Programs Automatically”, ESEC/FSE 2019 (CC BY 4.0).</p></section>
<h2>Fonts</h2>${listOf(credits.filter(({ isFont }) => isFont))}
<h2>Libraries</h2>${listOf(credits.filter(({ isFont }) => !isFont))}`;
}
