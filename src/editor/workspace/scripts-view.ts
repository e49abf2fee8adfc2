import * as Blockly from 'blockly/core';
import type { Script } from '../../project/index.ts';
import { reuseBlocks, scriptId, type Changes } from '../edits/scripts.ts';
import { readScript } from './from-blockly.ts';
import { quietly } from './quietly.ts';
import { scriptState } from './to-blockly.ts';

/** Keeps a workspace showing a list of scripts, one script at a time, and says which of them the user has changed. */
export class ScriptsView {
  private readonly workspace: Blockly.WorkspaceSvg;
  /** The script that each stack was drawn from or last read as, by its id. */
  private readonly drawn = new Map<string, Script>();
  private undrawn: Script[] = [];
  /** Blocks in stacks that may have changed. */
  private readonly touched = new Set<string>();

  constructor(workspace: Blockly.WorkspaceSvg) {
    this.workspace = workspace;
  }

  get isComplete(): boolean {
    return this.undrawn.length === 0;
  }

  clear(): void {
    quietly(() => this.workspace.getTopBlocks(false).forEach((block) => block.dispose()));
    this.drawn.clear();
    this.touched.clear();
    this.undrawn = [];
  }

  /** Takes away the stacks that are out of date. `draw` puts in the new ones. */
  show(scripts: readonly Script[]): void {
    const wanted = new Set(scripts);
    for (const [id, script] of this.drawn) {
      if (wanted.delete(script)) continue;
      this.drawn.delete(id);
      quietly(() => this.workspace.getBlockById(id)?.dispose());
    }
    this.undrawn = [...wanted];
  }

  /** Draws for about this long, starting with the scripts nearest to a point. */
  draw(milliseconds: number, near: { x: number; y: number }): void {
    const distance = ({ x, y }: Script): number => Math.hypot(x - near.x, y - near.y);
    this.undrawn.sort((a, b) => distance(b) - distance(a));
    const until = performance.now() + milliseconds;
    Blockly.utils.dom.startTextWidthCache();
    while (this.undrawn.length > 0 && performance.now() < until) {
      const script = this.undrawn.pop()!;
      const top = quietly(() => Blockly.serialization.blocks.append(scriptState(script), this.workspace));
      this.drawn.set(top.id, script);
    }
    Blockly.utils.dom.stopTextWidthCache();
  }

  touch(blockId: string | undefined): void {
    if (blockId) this.touched.add(blockId);
  }

  touchAll(): void {
    for (const id of this.drawn.keys()) this.touched.add(id);
  }

  /** What the user has changed since the last call. Scripts that are not drawn yet are left out of it. */
  takeChanges(): Changes<Script> {
    const tops = new Map(this.workspace.getTopBlocks(false).map((block) => [block.id, block]));
    const roots = new Set([...this.touched].map((id) => this.workspace.getBlockById(id)?.getRootBlock().id));
    this.touched.clear();
    const removed = [...this.drawn.keys()].filter((id) => !tops.has(id));
    const suspects = [...tops.values()].filter(({ id }) => roots.has(id) || !this.drawn.has(id));

    const before = [...removed, ...suspects.map(({ id }) => id)].flatMap((id) => this.drawn.get(id) ?? []);
    const read = suspects.map((top) => placed(readScript(top), this.drawn.get(top.id)));
    const put = reuseBlocks(read, before).filter((script) => script !== this.drawn.get(scriptId(script)));
    for (const id of removed) this.drawn.delete(id);
    for (const script of put) this.drawn.set(scriptId(script), script);
    return { put, removed };
  }
}

/** A script that has not moved keeps its exact position, and one that has gets a whole one. */
function placed(script: Script, before: Script | undefined): Script {
  const stayed = before && Math.hypot(script.x - before.x, script.y - before.y) < 1;
  return stayed
    ? { ...script, x: before.x, y: before.y }
    : { ...script, x: Math.round(script.x), y: Math.round(script.y) };
}
