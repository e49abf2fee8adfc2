import { defineMessages } from '../../messages/index.ts';
import { wording } from '../../ui/index.ts';

export const text = wording(
  defineMessages('editor.home', {
    blockstage: 'Blockstage',
    headline: 'Make a game out of blocks',
    tagline: 'Snap blocks together, press Go and play. Blockstage plays it too, and tells you what to fix next.',
    blank: 'Blank project',
    open: 'Open a file',
    'grade-class': 'Grade a class',
    received: '{title} is now among your assignments.',
    'not-received': 'The assignment could not be kept',
    assignments: 'Pick a game to make',
    play: 'Play',
    'play-named': 'Play {title}',
    start: 'Start',
    'start-named': 'Start {title}',
    'start-own': 'Make it myself',
    teachers: 'For teachers',
    'teachers-named': 'For teachers: {title}',
    solution: 'Open the solution',
    plain: 'Open the plain solution',
    'solution-name': '{title} (solution)',
    mine: 'My projects',
    where: 'These live in this browser only. Save a file to hand one in, or to take it to another computer.',
    'saved-at': '{when, date, medium}, {when, time, short}',
    delete: 'Delete {name}',
    deleted: 'Deleted {name}',
    undo: 'Undo',
    erase: 'Erase all…',
    'erase-title': 'Erase everything in this browser?',
    'erase-why':
      'All the projects here, their earlier versions and the backpack will be gone for good. Files that you have saved are not touched.',
    'erase-now': 'Erase everything',
    'not-deleted': 'That could not be done',
    'no-storage': 'This browser will not keep projects, so save your work as a file. {cause}',
  }),
);
