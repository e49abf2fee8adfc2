import { hostFiles, type Host } from '../media/index.ts';
import { currentTranslations, type Translations } from '../messages/index.ts';
import { writeSb3, type Project } from '../project/index.ts';
import { stow } from './cargo.ts';
import { wording } from './messages.ts';

/** The page may run what it carries, and may ask for nothing from outside. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; img-src data:";

/** The areas whose words a game can show. */
const AREAS = ['player', 'stage', 'runtime', 'blocks', 'blocks.menus'];

function asText(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}

/** These can stand only in a script's strings and patterns, where an escape means the same. */
function asScript(script: string): string {
  return script.replaceAll(/<(?=\/script|!--)/gi, String.raw`\x3C`);
}

/** The page speaks the language that it was exported in. */
function playerTranslations(): Translations {
  const { language, catalogues } = currentTranslations();
  return { language, catalogues: Object.fromEntries(AREAS.map((area) => [area, catalogues[area] ?? {}])) };
}

/** One page that plays the project with no other file and no network. The student's name is left out of it. */
export async function exportGame(project: Project, title: string, host: Host): Promise<string> {
  const { script, style, credits } = await import('virtual:built-player');
  const files = await Promise.all(hostFiles.map(async (file) => stow(file, await host.read(file))));
  const translations = playerTranslations();
  return `<!doctype html>
<html lang="${translations.language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${asText(title)}</title>
<style>${style}</style>
<body>
<p id="notice" role="status">${asText(wording('loading'))}</p>
<noscript>${asText(wording('needs-scripts'))}</noscript>
${stow('project.sb3', writeSb3({ ...project, student: undefined }))}
${stow('translations.json', new TextEncoder().encode(JSON.stringify(translations)))}
${files.join('\n')}
<script>${asScript(script)}</script>
<template id="credits">${credits}</template>
</body>
</html>
`;
}
