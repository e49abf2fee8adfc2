import * as Blockly from 'blockly/core';
import { blocksIn, type Script } from '../../project/index.ts';
import { areaOf, distanceBetween, type Area } from '../edits/places.ts';
import { reuseBlocks, scriptId, type Changes } from '../edits/scripts.ts';
import { readScript } from './from-blockly.ts';
import { quietly } from './quietly.ts';
import { scriptState } from './to-blockly.ts';

/** Keeps a workspace showing a list of scripts, one script at a time, and says which of them the user has changed. */
export class ScriptsView {
  private readonly workspace: Blockly.WorkspaceSvg;
  /** The script that each stack was drawn from or last read as, by its id. */
  private readonly drawn = new Map<string, Script>();
  private undrawn: { script: Script; area: Area }[] = [];
  /** Blocks in stacks that may have changed. */
  private readonly touched = new Set<string>();

  constructor(workspace: Blockly.WorkspaceSvg) {
    this.workspace = workspace;
    // The scrollbars must also reach the scripts that are not drawn.
    const drawnBox = workspace.getBlocksBoundingBox.bind(workspace);
    workspace.getBlocksBoundingBox = () =>
      this.undrawn.reduce(
        ({ top, bottom, left, right }, { area }) =>
          new Blockly.utils.Rect(
            Math.min(top, area.top),
            Math.max(bottom, area.bottom),
            Math.min(left, area.left),
            Math.max(right, area.right),
          ),
        drawnBox(),
      );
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
    this.undrawn = [...wanted].map((script) => ({ script, area: areaOf(script) }));
  }

  /** Draws the scripts within `reach` of an area, nearest first, for about this long. Gives whether that was all. */
  draw(view: Area, reach: number, milliseconds: number): boolean {
    const wanted = this.undrawn
      .map(({ script, area }) => ({ script, distance: distanceBetween(area, view) }))
      .filter(({ distance }) => distance <= reach)
      .toSorted((a, b) => b.distance - a.distance || b.script.y - a.script.y);
    const until = performance.now() + milliseconds;
    Blockly.utils.dom.startTextWidthCache();
    while (wanted.length > 0 && performance.now() < until) this.drawOne(wanted.pop()!.script);
    Blockly.utils.dom.stopTextWidthCache();
    return wanted.length === 0;
  }

  /** Draws the script that holds a block, if it is not drawn. */
  drawAround(blockId: string): void {
    const found = this.undrawn.find(({ script }) => blocksIn(script.blocks).some(({ id }) => id === blockId));
    if (found) this.drawOne(found.script);
  }

  private drawOne(script: Script): void {
    const top = quietly(() => Blockly.serialization.blocks.append(scriptState(script), this.workspace));
    this.drawn.set(top.id, script);
    this.undrawn = this.undrawn.filter((each) => each.script !== script);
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
