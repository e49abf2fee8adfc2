import { strToU8, zipSync, type Zippable } from 'fflate';
import { readerFiles, type ReaderFile } from '../../grader/index.ts';
import { hostFiles, type Host } from '../../media/index.ts';
import { inEnglish, render } from '../../messages/index.ts';
import { gradedIn, type Marks } from '../marking/rows.ts';
import type { Task } from '../marking/task.ts';
import { wording } from './messages.ts';
import { isCovered, verdictInWords } from './phrases.ts';

const NODE = 'v22.12.0';
const EXECUTABLE = { os: 3, attrs: 0o100755 << 16 };

const SETUP = `#!/usr/bin/env bash
# Installs Node, unless the image has 20.19 or later.
set -euo pipefail
if node -e 'const [a, b] = process.versions.node.split(".").map(Number); process.exit(a > 20 || (a === 20 && b >= 19) ? 0 : 1)' 2>/dev/null; then exit 0; fi
apt-get update
apt-get install -y curl ca-certificates
case "$(uname -m)" in aarch64) arch=arm64 ;; *) arch=x64 ;; esac
curl -fsSL "https://nodejs.org/dist/${NODE}/node-${NODE}-linux-$arch.tar.gz" | tar -xz -C /usr/local --strip-components=1
`;

const RUN = `#!/usr/bin/env bash
# Gradescope starts this in /autograder. The fallback stands if the grader itself is ended.
mkdir -p results
cp source/fallback.json results/results.json
node source/grader/autograder.js source/task.json submission results/results.json
exit 0
`;

/** The results.json for one student's upload. Of several projects in it, the best counts. */
export function gradescopeResults({ task, rows }: Marks): object {
  const [row] = gradedIn(rows).toSorted((a, b) => b.points - a.points);
  if (!row) {
    const problems = rows.map((each) =>
      each.status === 'unreadable' ? `${each.attempt.label}: ${render(each.problem)}` : '',
    );
    return gradescopeFailure(problems.join('\n'));
  }
  const total = wording('total', { points: row.points, possible: task.points });
  return {
    score: row.points,
    output: [`${row.attempt.label}: ${total}`, row.isFinal ? [] : wording('not-final', { pending: row.pending })]
      .flat()
      .join('\n'),
    output_format: 'text',
    test_output_format: 'text',
    test_name_format: 'text',
    execution_time: Math.ceil(row.ms / 1000),
    tests: row.cells.map((cell, index) => ({
      name: cell.kind === 'scored' ? cell.title : `${cell.title} (${wording(cell.kind)})`,
      number: String(index + 1),
      ...(cell.kind === 'scored' && { score: cell.points, max_score: cell.possible }),
      status: cell.verdict === 'pass' ? 'passed' : 'failed',
      output: `${isCovered(cell, row) ? wording('covered') : verdictInWords(cell)}: ${render(cell.message)}`,
    })),
  };
}

export function gradescopeFailure(output: string): object {
  return { score: 0, output, output_format: 'text' };
}

/** What a front end supplies: the built autograder, and its own copies of the wasm, the fonts and the reader. */
interface Parts {
  readonly texts: Readonly<Record<string, string>>;
  readonly host: Host;
  readonly readReaderFile: (file: ReaderFile) => Promise<Uint8Array>;
}

/** The zip for Gradescope's "Configure Autograder". Of a solution it holds only the fingerprint that is in the task. */
export async function autograderZip(task: Task, { texts, host, readReaderFile }: Parts): Promise<Uint8Array> {
  const carried = await Promise.all([
    ...hostFiles.map(async (file) => [baseNameOf(file), await host.read(file)] as const),
    ...readerFiles.map(async (file) => [baseNameOf(file), await readReaderFile(file)] as const),
  ]);
  const grader = [...Object.entries(texts).map(([name, text]) => [name, strToU8(text)] as const), ...carried];
  const contents: Zippable = {
    ...Object.fromEntries(grader.map(([name, bytes]) => [`grader/${name}`, bytes])),
    'task.json': strToU8(JSON.stringify(task)),
    'package.json': strToU8('{ "type": "module" }\n'),
    'fallback.json': strToU8(JSON.stringify(gradescopeFailure(inEnglish(() => wording('not-run'))))),
    'setup.sh': [strToU8(SETUP), EXECUTABLE],
    run_autograder: [strToU8(RUN), EXECUTABLE],
  };
  return zipSync(contents, { level: 1 });
}

function baseNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}
