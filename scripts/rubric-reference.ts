// Writes docs/checks.md and docs/rubric.schema.json from the declarations of the checks: `npm run reference`.
// With --check it writes nothing, and fails if they are out of date.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { anyOfChecks, checks, expectations, type Declared } from '../src/grader/checks/index.ts';
import { roleKinds } from '../src/grader/rubric/roles.ts';
import { rubricJsonSchema } from '../src/grader/rubric/editor-schema.ts';

export function exampleOf({ name, example }: Declared<unknown>): string {
  return example ? `${name}: ${example}` : name;
}

export function roleExampleOf({ name, example }: Declared<unknown>): string {
  return `{ is: ${name}${example && `, ${example}`} }`;
}

function section(heading: string, entries: readonly Declared<unknown>[], example = exampleOf): string {
  const lines = entries.map((entry) => `- **${entry.name}.** ${entry.help}\n\n  \`${example(entry)}\`\n`);
  return `## ${heading}\n\n${lines.join('\n')}`;
}

function checksPage(): string {
  const [first = '', ...rest] = Object.entries(checks).map(([heading, entries]) => section(heading, entries));
  return [
    '# Roles and checks\n',
    'Everything that a [rubric](rubrics.md) can name, each with an example. `npm run reference` writes this page from the\ndeclarations in `src/grader/checks`.\n',
    section('Kinds of role', roleKinds, roleExampleOf),
    first,
    section('What a check can expect', expectations),
    ...rest,
    section('Choosing', [anyOfChecks([])]),
  ].join('\n');
}

const referenceFiles = {
  'docs/checks.md': checksPage,
  'docs/rubric.schema.json': () => `${JSON.stringify(rubricJsonSchema())}\n`,
};

if (process.argv[1] === import.meta.filename) {
  const { values } = parseArgs({ options: { check: { type: 'boolean' } } });
  for (const [path, contents] of Object.entries(referenceFiles)) {
    if (!values.check) {
      writeFileSync(path, contents());
    } else if (readFileSync(path, 'utf8') !== contents()) {
      console.error(`${path} is out of date. Run \`npm run reference\`.`);
      process.exitCode = 1;
    }
  }
}
