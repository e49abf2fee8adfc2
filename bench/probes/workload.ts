import { loadAgain } from '../../src/engine/index.ts';
import { createMedia, type Host } from '../../src/media/index.ts';
import { readProject, targetsOf, type Value } from '../../src/project/index.ts';

export interface Outcome {
  readonly frames: number;
  readonly variables: Readonly<Record<string, Value>>;
}

/** Reads a file and draws its costumes. The function that it returns compiles it and runs it until it is done. */
export async function readWorkload(file: Uint8Array, host: Host): Promise<() => Outcome> {
  const { project } = readProject(file);
  const media = await createMedia(host);
  await media.prepare(project);
  for (const costume of targetsOf(project).flatMap((target) => target.costumes)) media.picture(costume).pixels(1);
  return () => {
    const runtime = loadAgain(project, { media });
    const cells = [...runtime.stage.variables.values()];
    const done = cells.find(({ name }) => name === 'done');
    runtime.greenFlag();
    // Not `run`, which also copies every list out. The peers' time does not include reading their state either.
    do runtime.step();
    while (Number(done?.value) !== 1 && !runtime.isIdle);
    return {
      frames: runtime.clock.frame,
      variables: Object.fromEntries(cells.map(({ name, value }) => [name, value])),
    };
  };
}
