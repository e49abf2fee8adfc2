import { shownEntry } from '../../../blocks/index.ts';
import { isField, type BlockSpec, type Category, type InputShape } from '../../compiler/index.ts';
import type { Block, Field, Input } from '../../project/index.ts';
import { callOf, customBlocksOf } from '../edits/custom-blocks.ts';
import { listsFrom } from '../edits/menus.ts';
import type { DataKind } from '../edits/references.ts';
import { choicesOf, fieldNaming, namedIn, type Scene } from './choices.ts';
import { fillingOf, isBareName } from './vocabulary.ts';

export type Maker = DataKind | 'block';

export type PaletteEntry =
  | { readonly kind: 'block'; readonly block: Block; readonly watchable: boolean }
  | { readonly kind: 'maker'; readonly makes: Maker }
  | { readonly kind: 'gap' };

function firstChoice(shape: InputShape, scene: Scene): Field {
  if (shape.kind === 'literal' && shape.editor === 'text') return { value: shownEntry(shape.initial) };
  if ('initial' in shape && shape.initial !== undefined) return { value: shape.initial };
  // The sound or backdrop that was added last is the likeliest to be wanted.
  const newest =
    (listsFrom(shape, ['sounds']) && scene.target.sounds.at(-1)) ||
    (listsFrom(shape, ['backdrops']) && scene.project.stage.costumes.at(-1));
  return newest ? { value: newest.name } : (choicesOf(shape, scene)[0]?.field ?? { value: '' });
}

/** A block as the palette offers it, with its usual values. */
function freshBlock({ opcode, inputs: shapes }: BlockSpec, scene: Scene): Block {
  const fields: Record<string, Field> = {};
  const inputs: Record<string, Input> = {};
  for (const [name, shape] of Object.entries(shapes)) {
    const filler = fillingOf(shape);
    if (isField(shape)) fields[name] = firstChoice(shape, scene);
    if (!filler) continue;
    const held = { [filler.field]: firstChoice(shape, scene) };
    inputs[name] = { shadow: { id: '', opcode: filler.shadow, fields: held, inputs: {} }, blocks: [] };
  }
  return { id: '', opcode, fields, inputs };
}

function dataKindOf({ inputs }: BlockSpec): DataKind | undefined {
  return Object.values(inputs)
    .map(({ kind }) => kind)
    .find((kind) => kind === 'variable' || kind === 'list');
}

function entriesOf(spec: BlockSpec, scene: Scene): PaletteEntry[] {
  if (spec.facts.custom === 'call') {
    const signatures = customBlocksOf(scene.target).toSorted((a, b) => a.code.localeCompare(b.code));
    const calls = signatures.map((each) => ({ kind: 'block', block: callOf(each, ''), watchable: false }) as const);
    return [{ kind: 'maker', makes: 'block' }, ...calls];
  }
  if (spec.facts.custom || (spec.palette && spec.palette !== scene.target.kind)) return [];

  const block = freshBlock(spec, scene);
  const kind = dataKindOf(spec);
  const named = kind && namedIn(scene, kind);
  if (kind && named && isBareName(spec)) {
    const [field = ''] = Object.keys(spec.inputs);
    const reporters = named.map((each) => ({ ...block, fields: { [field]: fieldNaming(each) } }));
    return [
      { kind: 'maker', makes: kind },
      ...reporters.map((each) => ({ kind: 'block', block: each, watchable: true }) as const),
    ];
  }
  return named?.length === 0 ? [] : [{ kind: 'block', block, watchable: spec.monitor !== undefined }];
}

export function paletteOf(category: Category, scene: Scene): PaletteEntry[] {
  const groups = category.groups.map((group) => group.flatMap((spec) => entriesOf(spec, scene)));
  return groups.filter((group) => group.length > 0).flatMap((group) => [...group, { kind: 'gap' } as const]);
}

/** All that the palette takes from a project. Most edits leave it alike. */
export function basisOf({ project, target }: Scene): unknown[] {
  const named = (['variable', 'list', 'message'] as const).flatMap((kind) =>
    namedIn({ project, target }, kind).map(fieldNaming),
  );
  const menus = [project.sprites, project.stage.costumes, target.costumes, target.sounds];
  return [target.id, target.kind, named, menus.map((things) => things.map(({ name }) => name)), customBlocksOf(target)];
}
