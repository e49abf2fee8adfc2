import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { gunzipSync, gzipSync } from 'node:zlib';
import { SHARED } from '../files.ts';
import type { Options, Recording } from './compare.ts';

const FOLDER = join(tmpdir(), 'blockstage-scratch-recordings');

/** What decides how Scratch is played. A change to any of them outdates every recording. */
const harness = [
  new URL('in-page.js', import.meta.url),
  new URL('stand-in.ts', import.meta.url),
  new URL('../../support/scripted-player.ts', import.meta.url),
  `${SHARED}/peers/page.js`,
  `${SHARED}/peers/package.json`,
].map((path) => readFileSync(path));

/** Scratch's play of a file, made by `record` the first time and read from the temporary folder after that. */
export async function keptRecording(file: Uint8Array, options: Options, record: () => Promise<Recording>) {
  const hash = createHash('sha256');
  for (const part of [...harness, file, JSON.stringify(options)]) hash.update(part);
  const path = join(FOLDER, hash.digest('hex'));
  if (existsSync(path)) return deserialize(gunzipSync(readFileSync(path))) as Recording;

  const recording = await record();
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(`${path}.part`, gzipSync(serialize(recording), { level: 1 }));
  renameSync(`${path}.part`, path);
  return recording;
}
