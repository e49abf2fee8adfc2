import { defineMessages } from '../../messages/index.ts';
import { wording } from '../../ui/index.ts';

export const text = wording(
  defineMessages('editor.tour', {
    tour: 'Tour',
    'palette-title': 'These are your blocks',
    palette: 'Each one tells a sprite to do something. Click one to try it, or type in the box to search.',
    'scripts-title': 'Snap them together here',
    scripts: 'Drag blocks into this space. Start with a yellow one from Events, and hang others under it.',
    'go-title': 'Press Go to play',
    go: 'Your game runs on the stage. You can change blocks while it runs.',
    'sprites-title': 'Sprites are your characters',
    sprites: 'Add as many as you like. Each has its own blocks, costumes and sounds.',
    'save-title': 'Keep your work',
    save: 'It is saved in this browser as you go. Save a file to hand it in, or to take it home.',
    'hand-in-title': 'Hand in your game',
    'hand-in': 'It is saved in your class’s studio as you go. Press this button when it is ready for your teacher.',
    count: '{step} of {count}',
    next: 'Next',
    done: 'Start building',
    skip: 'Skip the tour',
  }),
);
