import { batch, effect, signal } from '@preact/signals';
import { capture, load } from '../../engine/index.ts';
import type { Message } from '../../messages/index.ts';
import type { Block, Project, Script, Value } from '../../project/index.ts';
import type { Actor, Mode, Runtime } from '../../runtime/index.ts';
import { keepItems, patch } from '../edits/sharing.ts';
import { mapTargets, updateTarget } from '../edits/targets.ts';
import { mediaReady } from './media.ts';
import { begin, edit, project, settle, target } from './store.ts';

/** Runs the open project, and follows every edit of it. */
export const runtime = signal<Runtime | undefined>(undefined);

/** A new object after each frame and each edit, since the runtime changes in place. */
const moment = signal<{ runtime: Runtime | undefined }>({ runtime: undefined });

/** A block that was clicked in the palette. The runtime alone has it, as one more script. */
const trial = signal<{ targetId: string; script: Script } | undefined>(undefined);

effect(() => {
  const tried = trial.value;
  const wanted = tried
    ? updateTarget(project.value, tried.targetId, (owner) => ({ ...owner, scripts: [...owner.scripts, tried.script] }))
    : project.value;
  const running = runtime.value;
  if (running && running.project !== wanted) running.update(wanted);
  countFrame();
});

export function countFrame(): void {
  moment.value = { runtime: runtime.peek() };
}

/** The runtime, for a signal that must be worked out again after every frame. */
export function live(): Runtime | undefined {
  return moment.value.runtime;
}

export function liveActor(targetId: string): Actor | undefined {
  return live()?.cast.families.get(targetId)?.original;
}

/** A game that a person plays has other luck each time. */
export async function loadToPlay(game: Project, mode: Mode): Promise<Runtime> {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return load(game, { media: await mediaReady([]), mode, seed });
}

/** Loads a project, and gives the function that puts it in the place of the open one. */
export async function stageProject(next: Project): Promise<{ warnings: readonly Message[]; enter: () => void }> {
  const loaded = await loadToPlay(next, 'live');
  const enter = (): void =>
    batch(() => {
      runtime.peek()?.stopAll();
      trial.value = undefined;
      begin(next);
      runtime.value = loaded;
    });
  return { warnings: loaded.warnings, enter };
}

/** The project as it is on the stage at this moment, for a save or a check. */
export function captured(): Project {
  settle();
  const running = runtime.peek();
  if (!running) return project.peek();
  const tried = trial.peek()?.script;
  return mapTargets(capture(running), (each) =>
    patch(each, { scripts: keepItems(each.scripts, (script) => script !== tried) }),
  );
}

/** An edit that brings in costumes or sounds, which must be ready before the runtime meets them. */
export async function editWithAssets(label: Message, change: (project: Project) => Project): Promise<void> {
  const running = runtime.peek();
  await running?.media.prepare(change(project.peek()));
  if (running === runtime.peek()) edit(label, change);
}

/** Runs one of the selected sprite's scripts, or stops it if it is running. */
export function toggleScript(scriptId: string): void {
  settle();
  runtime.peek()?.toggleScript(target.peek().id, scriptId);
  countFrame();
}

export function tryBlock(block: Block): void {
  trial.value = { targetId: target.peek().id, script: { x: 0, y: 0, blocks: [block] } };
  toggleScript(block.id);
}

export function valueOf(reporter: Block): Value {
  const actor = liveActor(target.peek().id);
  return actor ? actor.runtime.evaluate(actor, reporter) : '';
}
