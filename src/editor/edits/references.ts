import type { InputShape } from '../../compiler/index.ts';
import { targetsOf, type Block, type Field, type Project, type Script, type Target } from '../../project/index.ts';
import { rewriteScripts, rewritingFields } from './rewrite.ts';
import { patch } from './sharing.ts';
import { targetOf, updateTarget } from './targets.ts';

export type DataKind = 'variable' | 'list';
export type ReferenceKind = DataKind | 'message';

export interface Named {
  readonly id: string;
  readonly name: string;
}

/** What a field of this shape names, if it names anything. */
export function referenceKind({ kind }: InputShape): ReferenceKind | undefined {
  if (kind === 'message' || kind === 'message-field') return 'message';
  return kind === 'variable' || kind === 'list' ? kind : undefined;
}

export function ownedBy(target: Target, kind: ReferenceKind): readonly Named[] {
  if (kind === 'message') return target.kind === 'stage' ? target.broadcasts : [];
  return kind === 'variable' ? target.variables : target.lists;
}

/** What a target's blocks can name: its own first, then the stage's. */
export function inScope(project: Project, target: Target, kind: ReferenceKind): Named[] {
  return [...ownedBy(target, kind), ...(target.kind === 'sprite' ? ownedBy(project.stage, kind) : [])];
}

/** By id and then by name, as Scratch looks them up. */
export function resolve(project: Project, target: Target, kind: ReferenceKind, field: Field): Named | undefined {
  const candidates = inScope(project, target, kind);
  return candidates.find(({ id }) => id === field.id) ?? candidates.find(({ name }) => name === String(field.value));
}

/** Adds a variable, list or message. Messages always belong to the stage. */
export function declare(project: Project, ownerId: string, kind: ReferenceKind, { id, name }: Named): Project {
  const { stage } = project;
  if (kind === 'message') return { ...project, stage: { ...stage, broadcasts: [...stage.broadcasts, { id, name }] } };
  return updateTarget(project, ownerId, (owner) =>
    kind === 'variable'
      ? { ...owner, variables: [...owner.variables, { id, name, value: 0 }] }
      : { ...owner, lists: [...owner.lists, { id, name, items: [] }] },
  );
}

/**
 * Ties scripts that are arriving in a target to its variables, lists and messages, and makes those that it lacks.
 * What was another sprite's own becomes this sprite's own. Blocks that are `settled` are there already.
 */
export function bind(
  project: Project,
  targetId: string,
  scripts: readonly Script[],
  settled?: ReadonlySet<Block>,
): { project: Project; scripts: readonly Script[] } {
  let bound = project;
  const tie = (field: Field, shape: InputShape): Field => {
    const kind = referenceKind(shape);
    if (!kind) return field;
    const found = resolve(bound, targetOf(bound, targetId), kind, field);
    if (found) return patch(field, { id: found.id });

    const name = String(field.value);
    const isTaken = targetsOf(bound).some((target) => ownedBy(target, kind).some(({ id }) => id === field.id));
    const id = isTaken || !field.id ? `${targetId}-${field.id ?? kind}-${name}` : field.id;
    bound = declare(bound, isTaken ? targetId : bound.stage.id, kind, { id, name });
    return patch(field, { id });
  };
  const tied = rewriteScripts(scripts, rewritingFields(tie), settled);
  return { project: bound, scripts: tied };
}

/** The variables, lists and messages that a block names in its own fields and menus. */
export function namesIn(block: Block): { kind: ReferenceKind; field: Field }[] {
  const found: { kind: ReferenceKind; field: Field }[] = [];
  rewritingFields((field, shape) => {
    const kind = referenceKind(shape);
    if (kind) found.push({ kind, field });
    return field;
  })(block);
  return found;
}

/**
 * Makes scripts from another project go by names, since an id of theirs may mean something else here. What they name
 * gets an id that starts with `fresh`, unless its id is among those to keep.
 */
export function byName(scripts: readonly Script[], fresh: string, keep: readonly Named[] = []): readonly Script[] {
  const untie = (field: Field, shape: InputShape): Field => {
    const kind = referenceKind(shape);
    return kind && !keep.some(({ id }) => id === field.id)
      ? { ...field, id: `${fresh}-${kind}-${field.value}` }
      : field;
  };
  return rewriteScripts(scripts, rewritingFields(untie));
}
