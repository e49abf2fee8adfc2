import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readProject, writeSb3, type Project } from '../../src/project/index.ts';
import { readTextProject, writeTextProject } from '../../src/text/index.ts';
import { projectOf } from '../support/projects.ts';
import { randomProject } from '../support/random-programs.ts';
import { describeSaved } from '../support/saved-program.ts';

function expectRoundTrips(project: Project) {
  const saved = writeSb3(project);
  expect(describeSaved(writeSb3(readProject(saved).project))).toEqual(describeSaved(saved));
  const throughText = writeSb3(readTextProject(writeTextProject(project)));
  expect(describeSaved(throughText, { asText: true })).toEqual(describeSaved(saved, { asText: true }));
}

test.each([1, 2, 3, 4, 5])('random program %i comes back the same from an .sb3 and from text', (seed) => {
  expectRoundTrips(randomProject([seed], { withStage: true }));
});

test('so does any name and any typed text', () => {
  const pieces = [...Array.from('()[]<>{}\\"\'`:#@=&*, \n\ta1é😀'), ' v', '::', '//', 'end', '__proto__', '</script>'];
  const text = fc.string({ unit: fc.constantFrom(...pieces), minLength: 1, maxLength: 4 });
  const scripts = 'set [NAME v] to [VALUE]\nadd (NAME) to [BAG v]\nbroadcast (MESSAGE v)\ngo to (CRAB v)';
  const plain = projectOf({ CRAB: '', Other: scripts }, { lists: { BAG: ['VALUE'] }, monitors: [] });
  const property = fc.property(
    fc.record({ NAME: text, VALUE: text, BAG: text, MESSAGE: text, CRAB: text }),
    (names) => {
      const renamed = (value) => {
        if (typeof value === 'string') return Object.hasOwn(names, value) ? names[value] : value;
        if (Array.isArray(value)) return value.map(renamed);
        if (value?.constructor !== Object) return value;
        return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, renamed(each)]));
      };
      expectRoundTrips(renamed(plain));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('so does a script or a comment that lies as far out as a number can say', () => {
  expectRoundTrips(projectOf('@ 1e308, -1e-300\nshow\n\n//@ 1e308, 0 size 90, 40\n// Far'));
  expect(() => projectOf('@ 1e309, 0\nshow')).toThrow('line 1');
});
