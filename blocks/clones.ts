import { cap, choices, command, hat, menu, type BlockSpec } from '../src/compiler/index.ts';
import { createClone, removeActor } from '../src/runtime/index.ts';

const MYSELF = '_myself_';

const whenStartAsClone = hat({
  opcode: 'control_start_as_clone',
  text: 'when I start as a clone',
  help: 'Each new clone of this sprite runs this script.',
  palette: 'sprite',
  trigger: 'clone',
});

const createCloneOf = command({
  opcode: 'control_create_clone_of',
  text: 'create clone of [CLONE_OPTION]',
  inputs: {
    CLONE_OPTION: menu('control_create_clone_of_menu', 'CLONE_OPTION', [
      ...choices([MYSELF, 'myself']),
      { from: 'other-sprites' },
    ]),
  },
  help: 'Makes a copy of a sprite that lasts until the game stops. There can be 300 at once.',
  facts: { writes: ['clones'], sends: 'clone', idles: true },
  run(sprite, name) {
    const parent = name === MYSELF ? sprite : sprite.runtime.cast.sprite(String(name));
    if (parent) createClone(parent);
  },
});

const deleteThisClone = cap({
  opcode: 'control_delete_this_clone',
  text: 'delete this clone',
  help: 'Takes this clone away and stops its scripts. It does nothing to the sprite itself.',
  palette: 'sprite',
  facts: { writes: ['clones'], stops: true },
  emit: (code) => `if (s.isClone) { ${code.call(removeActor, 's')}; ${code.end()} }`,
});

/** They stand in the Control drawer. */
export const cloneBlocks: readonly BlockSpec[] = [whenStartAsClone, createCloneOf, deleteThisClone];
