import type { JsonObject } from '../json.ts';
import { textOf, type Declarations } from './declarations.ts';
import { mappingOf, renamedChoices } from './opcodes.ts';

const MODES = [undefined, 'default', 'large', 'slider'];

/** Reporters with a value for each sprite. Scratch 2 also notes a sprite on those that have one for all. */
const OF_A_SPRITE = new Set(['xpos', 'ypos', 'heading', 'costumeIndex', 'costumeName', 'scale', 'volume']);

/** The .sb3 monitor for a Scratch 2 watcher. `spriteName` is absent for the stage's. */
export function convertWatcher(json: JsonObject, spriteName: string | undefined, names: Declarations): JsonObject[] {
  const selector = textOf(json.cmd);
  const param = textOf(json.param);
  const mapping = mappingOf(selector);
  // Scratch 3 can watch only reporters without inputs.
  if (!mapping || mapping.arguments.some(({ kind }) => kind !== 'field' && kind !== 'fixed')) return [];

  const params = mapping.arguments.map((argument) => [
    argument.name,
    argument.kind === 'fixed' ? argument.value : (renamedChoices.get(argument.name)?.get(param) ?? param),
  ]);
  const isVariable = mapping.opcode === 'data_variable';
  const owner = (isVariable ? names.owns('VARIABLE', param) : OF_A_SPRITE.has(selector)) ? spriteName : undefined;
  const idParts = [owner, mapping.opcode.split('_')[1], ...params.map(([, value]) => value?.toLowerCase())];
  const id = isVariable ? names.idOf('VARIABLE', param) : idParts.filter(Boolean).join('_');
  if (id === undefined) return [];
  const { x, y, visible, sliderMin, sliderMax, isDiscrete } = json;
  return [
    {
      id,
      opcode: mapping.opcode,
      params: Object.fromEntries(params),
      spriteName: owner,
      mode: MODES[Number(json.mode)],
      x,
      y,
      visible,
      sliderMin,
      sliderMax,
      isDiscrete,
    },
  ];
}

/** In Scratch 2 a list carries its own watcher. */
export function listWatcher(list: JsonObject, spriteName: string | undefined, names: Declarations): JsonObject {
  const { x, y, width, height, visible } = list;
  const name = textOf(list.listName);
  const id = names.idOf('LIST', name);
  return {
    id,
    opcode: 'data_listcontents',
    params: { LIST: name },
    spriteName,
    mode: 'list',
    x,
    y,
    width,
    height,
    visible,
  };
}
