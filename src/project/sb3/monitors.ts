import * as z from 'zod';
import type { JsonObject } from '../json.ts';
import type { Monitor, Project, Sprite } from '../model.ts';
import type { Repairs } from '../repairs.ts';
import { a, type Entry } from './entry.ts';

const mode = z.enum(['default', 'large', 'slider', 'list']);

export function readMonitor(entry: Entry, sprites: readonly Sprite[], repairs: Repairs): Monitor | undefined {
  const id = entry.take('id', a.text);
  const opcode = entry.take('opcode', a.text);
  if (id === undefined || opcode === undefined) {
    entry.reject('monitors');
    return undefined;
  }
  const spriteName = entry.take('spriteName', a.text);
  const sprite = sprites.find(({ name }) => name === spriteName);
  if (spriteName && !sprite) {
    repairs.add('stray-monitor', { sprite: spriteName });
    return undefined;
  }
  const params = entry.takePairs('params').map(([name, value]) => [name, entry.check(name, value, a.text) ?? '']);
  const x = entry.take('x', a.number);
  const y = entry.take('y', a.number);
  entry.drop('value');
  return {
    id,
    opcode,
    params: Object.fromEntries(params),
    ...(sprite && { spriteId: sprite.id }),
    mode: entry.take('mode', mode) ?? (opcode === 'data_listcontents' ? 'list' : 'default'),
    visible: entry.take('visible', a.boolean) ?? false,
    ...(x !== undefined && y !== undefined && { position: { x, y } }),
    width: entry.take('width', a.number) ?? 0,
    height: entry.take('height', a.number) ?? 0,
    sliderMin: entry.take('sliderMin', a.number) ?? 0,
    sliderMax: entry.take('sliderMax', a.number) ?? 100,
    isDiscrete: entry.take('isDiscrete', a.boolean) ?? true,
    ...entry.rest(),
  };
}

export function writeMonitors({ monitors, sprites }: Project): JsonObject[] {
  const names = new Map(sprites.map(({ id, name }) => [id, name]));
  return monitors
    .filter(({ spriteId }) => spriteId === undefined || names.has(spriteId))
    .map((monitor) => {
      const { sliderMin, sliderMax, isDiscrete } = monitor;
      return {
        ...monitor.unknown,
        id: monitor.id,
        mode: monitor.mode,
        opcode: monitor.opcode,
        params: monitor.params,
        spriteName: monitor.spriteId === undefined ? null : names.get(monitor.spriteId),
        // Only what is shown before the first frame, which reads the real value.
        value: monitor.mode === 'list' ? [] : '',
        width: monitor.width,
        height: monitor.height,
        x: monitor.position?.x ?? null,
        y: monitor.position?.y ?? null,
        visible: monitor.visible,
        ...(monitor.mode !== 'list' && { sliderMin, sliderMax, isDiscrete }),
      };
    });
}
