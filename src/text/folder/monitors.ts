import { InputError } from '../../messages/index.ts';
import type { Block, Control, Monitor } from '../../project/index.ts';
import { say } from '../messages.ts';
import { suggesting } from '../mistake.ts';
import { scanLine } from '../notation/scan.ts';
import { spell } from '../notation/spell.ts';
import { onlyPhraseIn } from '../scripts/lines.ts';
import { NAMED_REPORTERS } from '../scripts/meanings.ts';
import { BlockParser } from '../scripts/parse-block.ts';
import { PhrasePrinter } from '../scripts/print-block.ts';
import { writtenName, type Scope } from '../scripts/scope.ts';
import type { MonitorEntry } from './manifest.ts';

/** The sprite that a monitor belongs to, or the stage, and what can be named from there. */
export interface Owner {
  readonly spriteId?: string;
  readonly scope: Scope;
}

/** How a style shows in Scratch, and the range that it has, unless the entry says otherwise. */
function usualLook({ style, steps, list }: Partial<MonitorEntry>): Pick<Monitor, 'mode' | 'sliderMin' | 'sliderMax'> {
  if (style === 'steps') return { mode: 'slider', sliderMin: 1, sliderMax: steps?.length ?? 1 };
  if (style === 'checkbox') return { mode: 'slider', sliderMin: 0, sliderMax: 1 };
  const mode = style === 'large' || style === 'slider' ? style : 'default';
  return { mode: list === undefined ? mode : 'list', sliderMin: 0, sliderMax: 100 };
}

export function readMonitor(entry: MonitorEntry, owner: Owner): Monitor {
  const usual = usualLook(entry);
  const control = controlOf(entry);
  return {
    ...subjectOf(entry, owner),
    ...(owner.spriteId !== undefined && { spriteId: owner.spriteId }),
    mode: entry.fallback ?? usual.mode,
    visible: entry.visible,
    ...(entry.at && { position: { x: entry.at[0], y: entry.at[1] } }),
    width: entry.size?.[0] ?? 0,
    height: entry.size?.[1] ?? 0,
    sliderMin: entry.min ?? usual.sliderMin,
    sliderMax: entry.max ?? usual.sliderMax,
    isDiscrete: !entry.decimals,
    ...(control && { control }),
    ...(entry.extra && { unknown: entry.extra }),
  };
}

function subjectOf(entry: MonitorEntry, { spriteId, scope }: Owner): Pick<Monitor, 'id' | 'opcode' | 'params'> {
  for (const kind of ['variable', 'list'] as const) {
    const name = entry[kind];
    if (name === undefined) continue;
    const names = kind === 'list' ? scope.lists : scope.variables;
    const found = names.get(name);
    if (!found) throw new InputError(suggesting(say(`unknown-${kind}`, { name }), name, names.keys()));
    const { opcode, field } = NAMED_REPORTERS[kind];
    return { id: found.id, opcode, params: { [field]: found.name } };
  }
  if (entry.reporter === undefined) throw new InputError(say('no-subject'));
  const { phrase } = scanLine(entry.reporter);
  const parser = new BlockParser(withoutNames(scope), () => '');
  const { opcode, fields } = parser.reporter(onlyPhraseIn(phrase) ?? { ...phrase, kind: 'round' });
  const params = Object.entries(fields).map(([name, { value }]) => [name, String(value)] as const);
  // The id that Scratch gives the same monitor, so that the checkbox in its palette finds it.
  const id = [spriteId, opcode.slice(opcode.indexOf('_') + 1), ...params.map(([, value]) => value.toLowerCase())];
  return { id: id.filter((part) => part !== undefined).join('_'), opcode, params: Object.fromEntries(params) };
}

function withoutNames(scope: Scope): ConstructorParameters<typeof BlockParser>[0] {
  return { scope: { ...scope, variables: new Map(), lists: new Map() }, calls: new Map(), parameters: [] };
}

function controlOf({ style, caption, colour, font, options, steps }: MonitorEntry): Control | undefined {
  const captioned = caption === undefined ? {} : { caption };
  const coloured = colour === undefined ? {} : { colour };
  if (style === 'label') return { style, ...captioned, ...coloured, ...(font !== undefined && { font }) };
  if (style === 'text-field' || style === 'checkbox') return { style, ...captioned };
  if (style === 'bar') return { style, ...captioned, ...coloured };
  if (style === 'dropdown' && options) return { style, ...captioned, options };
  if (style === 'steps' && steps) return { style, ...captioned, steps };
  if (style !== 'dropdown' && style !== 'steps') return undefined;
  throw new InputError(say('needs-entries', { style, key: style === 'steps' ? 'steps' : 'options' }));
}

/** Nothing for the monitor of a variable that is gone, which Scratch leaves in its files. */
export function writeMonitor(monitor: Monitor, sprite: string | undefined, scope: Scope): object | undefined {
  const subject = writeSubject(monitor, scope);
  if (!subject) return undefined;
  const { mode, control, position, width, height, sliderMin, sliderMax } = monitor;
  const style = control?.style ?? (mode === 'large' || mode === 'slider' ? mode : undefined);
  const usual = usualLook({ ...subject, style, steps: control?.style === 'steps' ? [...control.steps] : undefined });
  return {
    ...subject,
    sprite,
    style,
    ...control,
    fallback: mode === usual.mode || mode === 'list' ? undefined : mode,
    at: position && [position.x, position.y],
    size: width === 0 && height === 0 ? undefined : [width, height],
    visible: monitor.visible ? undefined : false,
    min: sliderMin === usual.sliderMin ? undefined : sliderMin,
    max: sliderMax === usual.sliderMax ? undefined : sliderMax,
    decimals: monitor.isDiscrete ? undefined : true,
    extra: monitor.unknown,
  };
}

function writeSubject({ id, opcode, params }: Monitor, scope: Scope): Partial<MonitorEntry> | undefined {
  for (const kind of ['variable', 'list'] as const) {
    if (opcode !== NAMED_REPORTERS[kind].opcode) continue;
    const field = { id, value: params[NAMED_REPORTERS[kind].field] ?? '' };
    const name = writtenName(kind === 'list' ? scope.lists : scope.variables, field);
    return name === undefined ? undefined : { [kind]: name };
  }
  const fields = Object.fromEntries(Object.entries(params).map(([name, value]) => [name, { value }]));
  const block: Block = { id, opcode, fields, inputs: {} };
  return { reporter: spell(new PhrasePrinter(withoutNames(scope)).reporter(block)) };
}
