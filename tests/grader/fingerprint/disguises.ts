import { projectOf } from '../../support/projects.ts';

const mapScripts = (project, change) => ({
  ...project,
  stage: { ...project.stage, scripts: change(project.stage.scripts) },
  sprites: project.sprites.map((sprite) => ({ ...sprite, scripts: change(sprite.scripts) })),
});

/** `change` gives the blocks to put in place of each statement but the first of a script. */
function mapStatements(project, change) {
  const inStack = (blocks) =>
    blocks.flatMap((block) => {
      const inputs = Object.entries(block.inputs).map(([name, input]) => [
        name,
        name.startsWith('SUBSTACK') ? { blocks: inStack(input.blocks) } : input,
      ]);
      return change({ ...block, inputs: Object.fromEntries(inputs) });
    });
  return mapScripts(project, (scripts) =>
    scripts.map((script) => ({ ...script, blocks: [script.blocks[0], ...inStack(script.blocks.slice(1))] })),
  );
}

const rewritten = (value, change) => JSON.parse(JSON.stringify(value), change);

const scriptsOf = (text) => projectOf(text).sprites[0].scripts;

/** Every sprite, variable, message, costume, custom block and sentence gets another name, and all the art is swapped. */
export function renamed(project) {
  const rename = (name) => (typeof name === 'string' && /^[^_\d.-]/.test(name) ? `my ${name}` : name);
  const renaming = mapScripts(project, (scripts) =>
    rewritten(scripts, (key, value) => (key === 'value' || key === 'code' ? rename(value) : value)),
  );
  const { costumes } = projectOf('').sprites[0];
  return { ...renaming, sprites: renaming.sprites.map((each) => ({ ...each, name: rename(each.name), costumes })) };
}

export function rearranged(project) {
  const moved = mapScripts(project, (scripts) => scripts.map((each) => ({ ...each, x: each.y, y: 7 })).toReversed());
  return { ...moved, sprites: moved.sprites.toReversed() };
}

/** Blocks that can never run: with no hat, under a message that nothing sends, and in a custom block with no call. */
export function withDeadBlocks(project) {
  const filler =
    'turn left (7) degrees\nset [color v] effect to (3)\nchange size by (2)\nthink [hmm]\nset volume to (9) %';
  const dead = scriptsOf(`${filler}\n\nwhen I receive [never v]\n${filler}\n\ndefine unused\n${filler}`);
  return mapScripts(project, (scripts) => [...scripts, ...dead]);
}

/** One statement in eight is edited: its numbers change, or it goes, or a new one comes after it. */
function edited(project) {
  const [extra] = scriptsOf('change [color v] effect by (25)')[0].blocks;
  const edits = [
    (block) => [rewritten(block, (key, value) => (key === 'value' && Number(value) ? Number(value) + 1 : value))],
    (block) => [block, extra],
    (block) => ('SUBSTACK' in block.inputs || /call|broadcast|clone/.test(block.opcode) ? [block, extra] : []),
  ];
  let count = 0;
  return mapStatements(project, (block) => (++count % 8 === 0 ? edits[(count / 8) % edits.length](block) : [block]));
}

export const disguisedCopy = (project) => withDeadBlocks(rearranged(renamed(edited(project))));
