import { appendFileSync, cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { graderVersion } from '../../scripts/grader-version.ts';
import { task } from '../classroom/classes.ts';

test('results carry a version that changes with the code that grades, and not with a page', () => {
  const copy = mkdtempSync(join(tmpdir(), 'blockstage-version-'));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  for (const path of ['src', 'blocks', 'package.json', 'package-lock.json'])
    cpSync(path, join(copy, path), { recursive: true });
  const after = (path) => {
    appendFileSync(join(copy, path), ' ');
    return graderVersion(copy);
  };
  expect(after('src/teacher/main.tsx')).toBe(task.versions.grader);
  const changed = ['src/grader/grade.ts', 'blocks/index.ts', 'package-lock.json'].map(after);
  expect(new Set([task.versions.grader, ...changed]).size).toBe(4);
});
