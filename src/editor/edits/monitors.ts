import { blockTable } from '../../../blocks/index.ts';
import type { Block, Monitor, Project, Target } from '../../project/index.ts';
import { resolve } from './references.ts';
import { alike, mapItems, patch } from './sharing.ts';
import { ownerOf } from './variables.ts';

const USUAL = { visible: false, width: 0, height: 0, sliderMin: 0, sliderMax: 100, isDiscrete: true } as const;

/** The monitor that shows a reporter: the project's own, or a hidden one that is not in it yet. */
export function monitorFor(project: Project, target: Target, reporter: Block): Monitor | undefined {
  const spec = blockTable.get(reporter.opcode);
  if (!spec) return undefined;
  const { opcode } = reporter;
  const params = Object.fromEntries(Object.entries(reporter.fields).map(([name, { value }]) => [name, String(value)]));

  const [name = '', shape] = Object.entries(spec.inputs)[0] ?? [];
  const field = reporter.fields[name];
  if (field && (shape?.kind === 'variable' || shape?.kind === 'list')) {
    const id = resolve(project, target, shape.kind, field)?.id;
    if (id === undefined) return undefined;
    const owner = ownerOf(project, shape.kind, id);
    const mode = shape.kind === 'list' ? 'list' : 'default';
    const fresh: Monitor = {
      id,
      opcode,
      params,
      mode,
      ...USUAL,
      ...(owner?.kind === 'sprite' && { spriteId: owner.id }),
    };
    return project.monitors.find((monitor) => monitor.id === id) ?? fresh;
  }

  const spriteId = spec.monitor === 'sprite' && target.kind === 'sprite' ? target.id : undefined;
  const existing = project.monitors.find(
    (monitor) => monitor.opcode === opcode && monitor.spriteId === spriteId && alike(monitor.params, params),
  );
  // Scratch's own form of id, such as `current_year`.
  const words = [opcode.slice(opcode.indexOf('_') + 1), ...Object.values(params).map((value) => value.toLowerCase())];
  const id = [...(spriteId ? [spriteId] : []), ...words].join('_');
  return existing ?? { id, opcode, params, mode: 'default', ...USUAL, ...(spriteId && { spriteId }) };
}

/** Adds a monitor, or replaces the one with its id. */
export function putMonitor(project: Project, monitor: Monitor): Project {
  if (!project.monitors.some(({ id }) => id === monitor.id))
    return { ...project, monitors: [...project.monitors, monitor] };
  const monitors = mapItems(project.monitors, (old) => (old.id === monitor.id && !alike(old, monitor) ? monitor : old));
  return patch(project, { monitors });
}
