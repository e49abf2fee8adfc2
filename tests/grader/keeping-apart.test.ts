import { expect, test } from 'vitest';
import { load, run } from '../../src/engine/index.ts';
import { media } from '../support/media.ts';
import { projectOf } from '../support/projects.ts';

const project = projectOf({
  Wall: { costumes: [{ box: [60, 60], colour: '#ff0000' }] },
  Feeler: `when flag clicked
    set [sprite v] to <touching (Wall v)?>
    set [colour v] to <touching color [#ff0000]?>
    set [near v] to <(distance to (Wall v)) < (40)>`,
});

test.each([true, false])('sprites on one spot feel each other unless kept apart (%s)', async (apart) => {
  const runtime = await load(project, { media });
  runtime.keepsApart = () => apart;
  expect(run(runtime).variables).toEqual({ sprite: !apart, colour: !apart, near: !apart });
});
