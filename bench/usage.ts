import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from './bundles.ts';

const REPORTER = pathToFileURL(join(ROOT, 'bench/probes/usage.js')).href;

/** Runs a script in a new Node, and tells what it printed and what all its threads used. Throws if it fails. */
export function usageOf(script: string, ...args: string[]) {
  const start = performance.now();
  const call = ['--import', REPORTER, script, ...args];
  const { status, stdout, stderr } = spawnSync(process.execPath, call, { encoding: 'utf8', maxBuffer: Infinity });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`${args.join(' ')} failed: ${stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(stderr.trimEnd().split('\n').at(-1)!);
  return { stdout, seconds, processorSeconds: (userCPUTime + systemCPUTime) / 1e6, peakMegabytes: maxRSS / 1024 };
}
