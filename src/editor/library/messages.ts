import { defineMessages } from '../../messages/index.ts';
import { wording } from '../../ui/index.ts';

export const text = wording(
  defineMessages('editor.library', {
    sprite: 'Choose a sprite',
    costume: 'Choose a costume',
    backdrop: 'Choose a backdrop',
    sound: 'Choose a sound',
    search: 'Search',
    categories: 'Categories',
    all: 'All',
    nothing: 'Nothing here is called “{query}”. Try another word.',
    'not-loaded': 'The library could not be loaded',
    listen: 'Listen to {name}',
    costumes: '{count} costumes',
  }),
);
