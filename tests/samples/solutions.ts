import { existsSync, readdirSync } from 'node:fs';

const SAMPLES = new URL('../../samples/', import.meta.url);

/** Every full and plain solution, as a folder of samples/. */
export const SOLUTIONS = readdirSync(SAMPLES)
  .flatMap((id) => [`${id}/solution`, `${id}/plain`])
  .filter((folder) => existsSync(new URL(`${folder}/project.yaml`, SAMPLES)));
