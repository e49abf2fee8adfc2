import { blockTable } from '../../../blocks/index.ts';
import { plainMonitor, type Block, type Monitor, type Project, type Target } from '../../project/index.ts';
import { resolve, type DataKind } from './references.ts';
import { alike, mapItems, patch } from './sharing.ts';
import { ownerOf } from './variables.ts';

const USUAL = { visible: false, width: 0, height: 0, sliderMin: 0, sliderMax: 100, isDiscrete: true } as const;

/** The monitor of a variable or list: the project's own, or a hidden one that is not in it yet. */
export function monitorOfData(project: Project, kind: DataKind, id: string): Monitor {
  const existing = project.monitors.find((monitor) => monitor.id === id);
  if (existing) return existing;
  const owner = ownerOf(project, kind, id)!;
  const data = (kind === 'list' ? owner.lists : owner.variables).find((each) => each.id === id)!;
  return { ...plainMonitor(data, owner.kind === 'sprite' ? owner.id : undefined), visible: false };
}

/** The monitor that shows a reporter: the project's own, or a hidden one that is not in it yet. */
export function monitorFor(project: Project, target: Target, reporter: Block): Monitor | undefined {
  const spec = blockTable.get(reporter.opcode);
  if (!spec) return undefined;

  const [name = '', shape] = Object.entries(spec.inputs)[0] ?? [];
  const field = reporter.fields[name];
  if (field && (shape?.kind === 'variable' || shape?.kind === 'list')) {
    const named = resolve(project, target, shape.kind, field);
    return named && monitorOfData(project, shape.kind, named.id);
  }

  const { opcode } = reporter;
  const params = Object.fromEntries(Object.entries(reporter.fields).map(([name, { value }]) => [name, String(value)]));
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
