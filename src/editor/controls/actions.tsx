import { blockTable, shownReporter } from '../../../blocks/index.ts';
import { plainMonitor, type Monitor, type Project, type Value } from '../../project/index.ts';
import { showDialog } from '../../ui/index.ts';
import { newId } from '../edits/ids.ts';
import { monitorOfData, putMonitor } from '../edits/monitors.ts';
import { declare } from '../edits/references.ts';
import { runtime } from '../state/live.ts';
import { amend, edit, project } from '../state/store.ts';
import { message, text } from './messages.ts';
import { SetupDialog } from './setup-dialog.tsx';
import { applySetup, setupOf, type Setup } from './setup.ts';
import { CONTROL_STYLES, showsVariable, stylesFor, type Style } from './styles.ts';

export function nameOf({ control, params, opcode }: Monitor): string {
  const spec = blockTable.get(opcode);
  return control?.caption ?? (spec ? shownReporter(spec, params) : opcode);
}

/** A monitor as it is on the stage, where scripts may have made, shown or hidden it. */
function liveMonitor(id: string): Monitor | undefined {
  return runtime.peek()?.monitors.all.find((monitor) => monitor.id === id);
}

/** The runtime takes over only what an edit changes, so the project must first know what scripts have done. */
function catchUp(id: string): void {
  const monitor = liveMonitor(id);
  if (monitor) amend((before) => putMonitor(before, monitor));
}

export function showMonitor(monitor: Monitor, visible: boolean): void {
  catchUp(monitor.id);
  const label = message(visible ? 'shown' : 'hidden', { name: nameOf(monitor) });
  edit(label, (before) => putMonitor(before, { ...(liveMonitor(monitor.id) ?? monitor), visible }));
}

export function moveMonitor(id: string, change: Partial<Monitor>): void {
  const monitor = liveMonitor(id);
  if (!monitor) return;
  catchUp(id);
  edit(message('moved', { name: nameOf(monitor) }), (before) => putMonitor(before, { ...monitor, ...change }));
}

/** What the variable should hold for its control to make sense, given what it holds. */
function startingValue({ control }: Monitor, held: Value, isNew: boolean): Value {
  if (control?.style === 'dropdown')
    return control.options.find((option) => option === `${held}`) ?? control.options[0]!;
  return control?.style === 'text-field' && isNew ? '' : held;
}

function apply(setup: Setup, replaced: Monitor | undefined): void {
  const id = setup.variableId || newId();
  const { stage } = project.peek();
  const withVariable = (before: Project): Project =>
    setup.variableId ? before : declare(before, stage.id, 'variable', { id, name: setup.newName.trim() });
  const old = replaced?.id === id ? replaced : liveMonitor(id);
  const monitor = applySetup(old ?? monitorOfData(withVariable(project.peek()), 'variable', id), setup);

  catchUp(id);
  if (replaced) catchUp(replaced.id);
  edit(message('placed', { name: nameOf(monitor) }), (before) => {
    const cleared = replaced && replaced.id !== id ? putMonitor(before, { ...replaced, visible: false }) : before;
    return putMonitor(withVariable(cleared), monitor);
  });
  const monitors = runtime.peek()?.monitors;
  if (monitors && monitor.control)
    monitors.operate(id, startingValue(monitor, monitors.valueOf(monitor), !setup.variableId));
}

export async function addControl(style: Style, position?: Monitor['position']): Promise<void> {
  const initial = { ...setupOf({ ...plainMonitor({ id: '', name: '', value: 0 }, undefined), position }), style };
  const setup = await showDialog<Setup | 'hide'>((close) => (
    <SetupDialog
      title={text('new-control')}
      initial={initial}
      styles={CONTROL_STYLES}
      hasVariable
      isNew
      close={close}
    />
  ));
  if (typeof setup === 'object') apply(setup, undefined);
}

export async function setUpMonitor(id: string): Promise<void> {
  const monitor = liveMonitor(id);
  if (!monitor) return;
  const answer = await showDialog<Setup | 'hide'>((close) => (
    <SetupDialog
      title={text('set-up', { name: nameOf(monitor) })}
      initial={setupOf(monitor)}
      styles={stylesFor(monitor)}
      hasVariable={showsVariable(monitor)}
      isNew={false}
      close={close}
    />
  ));
  if (answer === 'hide') showMonitor(monitor, false);
  else if (answer) apply(answer, monitor);
}
