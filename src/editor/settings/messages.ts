import { defineMessages } from '../../messages/index.ts';
import { wording } from '../../ui/index.ts';

export const text = wording(
  defineMessages('editor.settings', {
    title: 'Settings and help',
    colours: 'Colours',
    tour: 'Take the tour',
    keys: 'Keys',
    mac: 'On a Mac, use ⌘ for Ctrl.',
    key: '{key, select, Ctrl {Ctrl} Enter {Enter} Delete {Delete} other {{key}}}',
    go: 'Go',
    stop: 'Stop',
    save: 'Save a file',
    undo: 'Undo',
    redo: 'Redo',
    find: 'Find in the project',
    add: 'Search for a block, then Enter',
    blocks: 'Go to the blocks',
    look: 'From block to block',
    edit: 'Edit a slot, or drop a block',
    move: 'Pick a block up',
    menu: 'A block’s menu',
    delete: 'Delete a block',
    copy: 'Copy, cut and paste blocks',
  }),
);
