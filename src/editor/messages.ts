import { defineMessages } from '../messages/index.ts';
import { wording } from '../ui/index.ts';

export const text = wording(
  defineMessages('editor', {
    blockstage: 'Blockstage',
    'page-title': '{name} – Blockstage',
    home: 'Blockstage home',
    file: 'File',
    new: 'New project',
    open: 'Open a file…',
    'save-file': 'Save as a file (.sb3)',
    export: 'Export as a web page (.html)',
    points: 'Earlier versions…',
    save: 'Save file',
    name: 'Project name',
    settings: 'Settings and help',
    undo: 'Undo',
    redo: 'Redo',
    task: 'Task',
    tabs: 'What to work on',
    code: 'Code',
    costumes: 'Costumes',
    backdrops: 'Backdrops',
    sounds: 'Sounds',
    stage: 'Stage',
  }),
);
