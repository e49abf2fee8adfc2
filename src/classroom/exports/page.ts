import { currentTranslations, rubricWords } from '../../messages/index.ts';
import type { Task } from '../marking/task.ts';
import { markup, type Markup } from './markup.ts';
import { wording } from './messages.ts';

const STYLE = markup`
body { max-width: 56em; margin: 2em auto; padding: 0 1em; font: 15px/1.45 system-ui, sans-serif; color: #23204a; overflow-wrap: anywhere; print-color-adjust: exact }
h1, h2, h3, p { margin: 0 0 .4em } h2, h3 { margin-top: 1.2em }
header { display: flex; gap: 1.5em; justify-content: space-between; align-items: start; margin-bottom: 1em }
img { width: 160px; border: 1px solid #dcdcec; border-radius: 6px }
table { width: 100%; border-collapse: collapse } tr { break-inside: avoid }
th, td { padding: .4em 1em .4em 0; border-bottom: 1px solid #dcdcec; text-align: left; vertical-align: top }
td p { margin: 0 } td img { float: right; margin-left: .8em } td:first-child { width: 30% }
dl { display: grid; grid-template-columns: max-content 1fr; gap: .1em 1em } dd { margin: 0 }
.students img { width: 96px } .total { font-size: 1.5em; font-weight: 700 } .soft, dt, footer { color: #5f5d80 } footer { margin-top: 1.5em; font-size: .85em }
.mark { font-weight: 700; white-space: nowrap } .pass { color: #117539 } .fail { color: #c02a38 } .review { color: #8f5b00 }
.note { padding: .6em .9em; border-radius: 8px; background: #fff5d6; white-space: pre-wrap } .teacher { font-style: italic }
.chart { display: flex; align-items: end; gap: 3px; text-align: center; font-size: .85em } .chart > div { flex: 1 }
.bar { min-height: 1px; border-radius: 3px; background: #5a48e0 }
article + article, section + article { break-before: page; margin-top: 3em }
@media print { body { max-width: none; margin: 0; font-size: 10pt } img { width: 110px } }
`;

/** One file that needs no other, and can neither run nor fetch anything. */
export function pageOf(title: string, body: Markup, ownStyle?: Markup): string {
  return markup`<!doctype html>
<html lang="${currentTranslations().language}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>${title}</title><style>${STYLE}${ownStyle}</style></head>
<body>${body}</body></html>
`.source;
}

export function pictureOf(png: string | undefined, alt: string): Markup | undefined {
  return png === undefined ? undefined : markup`<img src="data:image/png;base64,${png}" alt="${alt}" title="${alt}">`;
}

export function listOf(heading: string, lines: readonly string[]): Markup | false {
  return lines.length > 0 && markup`<h3>${heading}</h3><ul>${lines.map((line) => markup`<li>${line}</li>`)}</ul>`;
}

export function footerOf({ note, versions, seed }: Task): Markup {
  return markup`<footer>${note && rubricWords(note)} ${wording('versions', { ...versions, seed: String(seed) })}</footer>`;
}
