import { plainMonitor, type Block, type Monitor, type Value } from '../project/index.ts';
import type { Actor } from './actor.ts';
import { settingFor } from './controls.ts';
import type { ListCell } from './list-cell.ts';
import type { Runtime } from './runtime.ts';
import { named, setVariable, type Cell } from './variables.ts';

/** The monitors and controls on the stage. Whether each shows is live state; the rest is the project's. */
export class Monitors {
  /** Replaced whenever one is added, shown or hidden. */
  all: readonly Monitor[] = [];
  shownCount = 0;
  private readonly runtime: Runtime;
  private declared: readonly Monitor[] = [];
  private readonly reporters = new WeakMap<Monitor, Block>();

  constructor(runtime: Runtime) {
    this.runtime = runtime;
  }

  /** Follows the project. A monitor stays as scripts left it, unless the project now says otherwise. */
  update(monitors: readonly Monitor[]): void {
    const before = new Map(this.declared.map((monitor) => [monitor.id, monitor]));
    const live = new Map(this.all.map((monitor) => [monitor.id, monitor]));
    const kept = monitors.map((monitor) => {
      const shown = before.get(monitor.id)?.visible === monitor.visible ? live.get(monitor.id)?.visible : undefined;
      live.delete(monitor.id);
      return shown === undefined || shown === monitor.visible ? monitor : { ...monitor, visible: shown };
    });
    const madeByScripts = [...live.values()].filter(
      (monitor) => !before.has(monitor.id) && (this.cellOf(monitor) ?? this.listOf(monitor)),
    );
    this.declared = monitors;
    this.replace([...kept, ...madeByScripts]);
  }

  /** Shows or hides a monitor by id. Returns whether there is one. */
  setVisible(id: string, visible: boolean): boolean {
    const monitor = this.all.find((each) => each.id === id);
    if (monitor && monitor.visible !== visible) {
      this.replace(this.all.map((each) => (each === monitor ? { ...each, visible } : each)));
    }
    return monitor !== undefined;
  }

  /** What `show variable` and its kin do. A variable that has no monitor yet gets a plain one. */
  show(actor: Actor, cell: Cell | ListCell, visible: boolean): void {
    const { stage, trace } = this.runtime;
    if (!this.setVisible(cell.id, visible) && visible) {
      const isShared = stage.variables.has(cell.id) || stage.lists.has(cell.id);
      const spriteId = isShared ? undefined : actor.family.target.id;
      this.replace([...this.all, plainMonitor(cell, spriteId)]);
    }
    if (trace.detailed) trace.report(actor, { kind: 'monitor', id: cell.id, visible });
  }

  /** The sprite that a monitor belongs to, or the stage. */
  ownerOf({ spriteId }: Monitor): Actor | undefined {
    return spriteId === undefined ? this.runtime.stage : this.runtime.cast.families.get(spriteId)?.original;
  }

  /** The variable that a monitor shows, if it shows one. */
  cellOf(monitor: Monitor): Cell | undefined {
    const name = monitor.params['VARIABLE'];
    const variables = this.ownerOf(monitor)?.variables;
    if (name === undefined || !variables) return undefined;
    return variables.get(monitor.id) ?? named(variables, name);
  }

  /** The list that a monitor shows, if it shows one. */
  listOf(monitor: Monitor): ListCell | undefined {
    const name = monitor.params['LIST'];
    const lists = this.ownerOf(monitor)?.lists;
    if (name === undefined || !lists) return undefined;
    return lists.get(monitor.id) ?? named(lists, name);
  }

  /** What the monitor of a variable or a reporter shows now. */
  valueOf(monitor: Monitor): Value {
    const owner = this.ownerOf(monitor);
    if ('VARIABLE' in monitor.params) return this.cellOf(monitor)?.value ?? '';
    return owner && !('LIST' in monitor.params) ? this.runtime.evaluate(owner, this.reporterOf(monitor)) : '';
  }

  /** Sets a shown control or slider as a player could. Returns whether there is one with that name or id. */
  operate(name: string, value: Value): boolean {
    for (const monitor of this.all) {
      const cell = monitor.visible ? this.cellOf(monitor) : undefined;
      if (!cell || (monitor.id !== name && cell.name !== name)) continue;
      const setting = settingFor(monitor, value, cell.value);
      if (setting === undefined) continue;
      setVariable(this.ownerOf(monitor) ?? this.runtime.stage, cell, setting);
      return true;
    }
    return false;
  }

  private reporterOf(monitor: Monitor): Block {
    let reporter = this.reporters.get(monitor);
    if (!reporter) {
      const fields = Object.fromEntries(Object.entries(monitor.params).map(([name, value]) => [name, { value }]));
      reporter = { id: monitor.id, opcode: monitor.opcode, fields, inputs: {} };
      this.reporters.set(monitor, reporter);
    }
    return reporter;
  }

  private replace(monitors: readonly Monitor[]): void {
    this.all = monitors;
    this.shownCount = monitors.filter((monitor) => monitor.visible).length;
  }
}
