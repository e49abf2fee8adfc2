import { defineMessages } from '../messages/index.ts';
import type { Category } from './item.ts';

/** The heading of a category. */
export const categoryName = defineMessages<Category>('library.category', {
  characters: 'Characters',
  animals: 'Animals',
  food: 'Food',
  things: 'Things',
  nature: 'Nature',
  vehicles: 'Vehicles',
  'game-parts': 'Game parts',
  signs: 'Buttons and signs',
  outdoors: 'Outdoors',
  indoors: 'Indoors',
  screens: 'Screens',
  effects: 'Effects',
  voices: 'Creatures',
  jingles: 'Jingles',
  music: 'Music loops',
});

export const message = defineMessages('library', {
  'no-such-item': 'The library has nothing called “{id}”.',
});
