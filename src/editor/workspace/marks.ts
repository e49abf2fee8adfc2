import { computed, effect, untracked } from '@preact/signals';
import * as Blockly from 'blockly/core';
import { breakpointsOf, held } from '../debugger/debugging.ts';
import { live } from '../state/live.ts';
import { revealed, spotlit } from '../state/reveal.ts';
import { target } from '../state/store.ts';
import type { Binding } from './binding.ts';

const FOUND_MS = 2500;
const { createSvgElement } = Blockly.utils.dom;
const { CIRCLE, PATH } = Blockly.utils.Svg;

/** Puts a mark on a block, and gives the function that takes it off. */
type Mark = (root: SVGElement) => () => void;

function flag(name: string): Mark {
  return (root) => {
    root.toggleAttribute(name, true);
    return () => root.removeAttribute(name);
  };
}

const breakpoint: Mark = (root) => {
  const dot = createSvgElement(CIRCLE, { class: 'breakpoint', cx: -4, cy: 24, r: 9 }, root);
  return () => dot.remove();
};

const arrow: Mark = (root) => {
  const shape = createSvgElement(PATH, { class: 'held-arrow', d: 'M-32 13l17 11-17 11z' }, root);
  return () => shape.remove();
};

/** Shows which scripts run, where the debugger stops and has stopped, and what was found. Gives what ends each. */
export function showMarks(workspace: Blockly.WorkspaceSvg, binding: Binding): (() => void)[] {
  const keepOn = (mark: Mark, blockIds: () => readonly string[]): (() => void) => {
    // As text, so that a frame which changes nothing redraws nothing.
    const wanted = computed(() => JSON.stringify([binding.drawings.value, ...blockIds()]));
    return effect(() => {
      const [, ...ids] = JSON.parse(wanted.value) as string[];
      const undoings = ids.flatMap((id) => workspace.getBlockById(id)?.getSvgRoot() ?? []).map(mark);
      return () => undoings.forEach((undo) => undo());
    });
  };
  const running = (): string[] =>
    [...(live()?.runningScripts(target.value.id) ?? [])].flatMap(
      (id) => workspace.getBlockById(id)?.getRootBlock().id ?? [],
    );
  const heldHere = (): string[] => (held.value?.targetId === target.value.id ? [held.value.blockId] : []);
  const spotlitHere = (): string[] =>
    spotlit.value.flatMap(({ targetId, blockId }) => (targetId === target.value.id ? [blockId] : []));
  revealed.value = undefined;
  return [
    keepOn(flag('data-running'), running),
    keepOn(breakpoint, () => breakpointsOf(target.value.id)),
    keepOn(flag('data-held'), heldHere),
    keepOn(arrow, heldHere),
    keepOn(flag('data-spotlit'), spotlitHere),
    effect(() => {
      const asked = revealed.value;
      const root = asked && untracked(() => binding.bringIntoView(asked.id)?.getSvgRoot());
      if (!root) return undefined;
      const undo = flag('data-found')(root);
      const timer = setTimeout(undo, FOUND_MS);
      return () => {
        clearTimeout(timer);
        undo();
      };
    }),
  ];
}
