import * as Blockly from 'blockly/core';
import { blocksIn, type Block, type Script } from '../../project/index.ts';
import { areaOf, distanceBetween, type Area } from '../edits/places.ts';
import { reuseBlocks, scriptId, type Changes } from '../edits/scripts.ts';
import { readRest, readScript } from './from-blockly.ts';
import { quietly } from './quietly.ts';
import { splice, spliceBetween } from './splicing.ts';
import { REST, scriptState } from './to-blockly.ts';

/** A long script is drawn this many rows at a time. */
const ROWS = 6;

/** A script that is not drawn, or the rest of one that is. */
interface Missing {
  readonly area: Area;
  readonly blocks: readonly Block[];
  readonly draw: (rows: number) => void;
}

function holds({ blocks }: Pick<Missing, 'blocks'>, blockIds: readonly string[]): boolean {
  return blockIds.length > 0 && blocksIn(blocks).some(({ id }) => blockIds.includes(id));
}

/** Keeps a workspace showing a list of scripts, one script at a time, and says which of them the user has changed. */
export class ScriptsView {
  private readonly workspace: Blockly.WorkspaceSvg;
  /** The script that each stack was drawn from or last read as, by its id. */
  private readonly drawn = new Map<string, Script>();
  private undrawn = new Set<Script>();
  /** Blocks in stacks that may have changed. */
  private readonly touched = new Set<string>();

  constructor(workspace: Blockly.WorkspaceSvg) {
    this.workspace = workspace;
    // The scrollbars must also reach the scripts that are not drawn.
    const drawnBox = workspace.getBlocksBoundingBox.bind(workspace);
    workspace.getBlocksBoundingBox = () =>
      [...this.missingScripts(), ...this.missingRests()].reduce(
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
    return this.undrawn.size === 0 && this.workspace.getBlocksByType(REST).length === 0;
  }

  clear(): void {
    quietly(() => this.workspace.getTopBlocks(false).forEach((block) => block.dispose()));
    this.drawn.clear();
    this.touched.clear();
    this.undrawn.clear();
  }

  /** Takes away the stacks that are out of date. `draw` puts in the new ones. */
  show(scripts: readonly Script[]): void {
    const wanted = new Set(scripts);
    const stale = [...this.drawn].filter(([, script]) => !wanted.delete(script));
    const changed = [...wanted].filter((script) => this.drawn.has(scriptId(script)));
    // A block that went from one script to another must be gone from the one before it is drawn in the other.
    const only = changed.length === 1 ? changed[0] : undefined;
    for (const [id] of stale) if (!only || id !== scriptId(only)) this.erase(id);
    if (only && this.mend(only)) wanted.delete(only);
    else if (only) this.erase(scriptId(only));
    this.undrawn = wanted;
  }

  private erase(id: string): void {
    this.drawn.delete(id);
    quietly(() => this.workspace.getBlockById(id)?.dispose());
  }

  /** Redraws only the part of a script that has changed, if it can. */
  private mend(script: Script): boolean {
    const before = this.drawn.get(scriptId(script))!;
    const isAsDrawn = this.touched.size === 0 && !this.workspace.isDragging();
    if (!isAsDrawn || before.x !== script.x || before.y !== script.y) return false;
    const change = spliceBetween(this.workspace, before.blocks, script.blocks);
    if (!change) return false;
    quietly(() => splice(this.workspace, change, ROWS));
    this.drawn.set(scriptId(script), script);
    return true;
  }

  /**
   * Draws what is within `reach` of an area, nearest first, for about this long. Gives whether that was all.
   * A script is drawn at least as far as its `pinned` blocks, whose comments must move with it.
   */
  draw(view: Area, reach: number, milliseconds: number, pinned: readonly string[]): boolean {
    const until = performance.now() + milliseconds;
    for (;;) {
      const rests = this.missingRests();
      const [nearest] = [...this.missingScripts(), ...rests]
        .map((missing) => ({ missing, distance: distanceBetween(missing.area, view) }))
        .filter(({ distance }) => distance <= reach)
        .toSorted((a, b) => a.distance - b.distance || a.missing.area.top - b.missing.area.top);
      const next = nearest?.missing ?? rests.find((rest) => holds(rest, pinned));
      if (!next || performance.now() > until) return !next;
      next.draw(milliseconds === Infinity ? Infinity : ROWS);
    }
  }

  /** Draws the script that holds a block, from its top as far as that block. */
  drawAround(blockId: string): void {
    if (this.workspace.getBlockById(blockId)) return;
    const script = [...this.undrawn, ...this.drawn.values()].find((each) => holds(each, [blockId]));
    if (!script) return;
    if (this.undrawn.has(script)) this.drawScript(script, ROWS);
    const top = this.workspace.getBlockById(scriptId(script));
    while (!this.workspace.getBlockById(blockId)) {
      const rest = top?.getDescendants(true).find(({ type }) => type === REST);
      if (!rest) return;
      quietly(() => this.unfold(rest, ROWS));
    }
  }

  private drawScript(script: Script, rows: number): void {
    const top = quietly(() => Blockly.serialization.blocks.append(scriptState(script, rows), this.workspace));
    this.drawn.set(top.id, script);
    this.undrawn.delete(script);
  }

  private missingScripts(): Missing[] {
    return [...this.undrawn].map((script) => ({
      area: areaOf(script),
      blocks: script.blocks,
      draw: (rows) => this.drawScript(script, rows),
    }));
  }

  private missingRests(): Missing[] {
    return this.workspace.getBlocksByType(REST).flatMap((rest) => {
      const script = this.drawn.get(rest.getRootBlock().id);
      if (!script || rest.isInsertionMarker()) return [];
      const [whole, { y }] = [areaOf(script), rest.getRelativeToSurfaceXY()];
      const area = { ...whole, top: y, bottom: Math.max(y, whole.bottom) };
      return { area, blocks: readRest(rest), draw: (rows: number) => quietly(() => this.unfold(rest, rows)) };
    });
  }

  /** Puts the blocks that a rest stands for in its place. */
  private unfold(rest: Blockly.Block, rows: number): void {
    const [above, below] = [rest.previousConnection?.targetConnection, rest.nextConnection?.targetConnection];
    splice(this.workspace, { above, gone: rest, below, blocks: readRest(rest) }, rows);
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
