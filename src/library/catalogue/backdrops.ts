import { shelf, type Entry } from './shelf.ts';

export const backdrops: Entry<'backdrop'>[] = [
  ...shelf('backdrop', 'outdoors', () => import('../backdrops/countryside.ts'), {
    Orchard: 'fruit trees garden sunny',
    Meadow: 'grass field park path top above',
    Farm: 'barn field vegetables',
    Forest: 'woods trees jungle',
    'Snowy Peaks': 'winter mountain ice',
    Desert: 'sand pyramid egypt cactus',
    Castle: 'fantasy knight kingdom',
  }),
  ...shelf('backdrop', 'outdoors', () => import('../backdrops/water.ts'), {
    Beach: 'sea sand summer palm',
    'Under Water': 'underwater sea ocean reef fish',
    Island: 'sea pirate treasure map top above',
  }),
  ...shelf('backdrop', 'outdoors', () => import('../backdrops/town.ts'), {
    'City Street': 'town road shops',
    'Night City': 'town road street dark zombie',
    'Soccer Pitch': 'football field sport top above',
  }),
  ...shelf('backdrop', 'outdoors', () => import('../backdrops/night.ts'), {
    Graveyard: 'cemetery zombie spooky halloween night dark',
    Space: 'stars planet galaxy dark',
    Moon: 'space crater earth dark',
    Volcano: 'lava fire dinosaur',
  }),
  ...shelf('backdrop', 'indoors', () => import('../backdrops/rooms.ts'), {
    Dungeon: 'castle stone spooky dark top above',
    Cave: 'crystal mine underground dark',
    Kitchen: 'home food cooking room',
    Classroom: 'school room quiz',
    Theatre: 'theater stage show curtain dance',
  }),
  ...shelf('backdrop', 'screens', () => import('../backdrops/screens.ts'), {
    Terminal: 'computer command line console retro dark',
    Showroom: '3d grid shapes dark',
    'Neon Grid': 'retro arcade sunset dark',
    'Gold Burst': 'title start win rays',
    'Purple Burst': 'title game over end rays dark',
  }),
];
