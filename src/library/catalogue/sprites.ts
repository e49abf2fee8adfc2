import { emoji } from './emoji.ts';
import { shelf, withOutfit, type SpriteEntry } from './shelf.ts';

/** Those with a costume for each way face it by changing costume, so they must not turn as well. */
const FOUR_WAYS = "don't rotate";

export const sprites: SpriteEntry[] = [
  ...shelf('sprite', 'characters', () => import('../sprites/mascot.ts'), { Lottie: 'axolotl mascot walk animal' }),
  ...withOutfit(
    { sound: 'sound/jump', rotationStyle: FOUR_WAYS },
    shelf('sprite', 'characters', () => import('../sprites/heroes.ts'), {
      Maya: 'hero player girl person people walk shoot survivor',
      Kai: 'hero player boy person people walk shoot survivor',
      Zuri: 'hero player girl person people walk shoot',
      Explorer: 'hero player person people walk adventure hat',
      'Garbage Boy': 'hero player person people walk trash cleaner',
      Astronaut: 'hero player person people walk shoot space',
      Robot: 'hero player walk shoot machine space',
      Knight: 'hero player person people walk castle armour armor fantasy',
      Ninja: 'hero player person people walk',
      Wizard: 'hero player person people walk witch magic fantasy',
      'Jumping Zuri': 'girl person people jump dance cheer',
      'Jumping Robot': 'machine jump dance cheer',
    }),
  ),
  ...withOutfit(
    { sound: 'sound/zombie-groan', rotationStyle: FOUR_WAYS },
    shelf('sprite', 'characters', () => import('../sprites/undead.ts'), {
      Zombie: 'enemy monster danger walk spooky halloween',
      'Zombie Girl': 'enemy monster danger walk spooky halloween',
      'Brainy Zombie': 'enemy monster danger walk spooky halloween',
      'Cone Zombie': 'enemy monster danger walk spooky halloween boss strong',
      Skeleton: 'enemy monster danger walk spooky halloween bones',
      Mummy: 'enemy monster danger walk spooky halloween egypt',
    }),
  ),
  ...withOutfit(
    { sound: 'sound/growl', rotationStyle: 'left-right' },
    shelf('sprite', 'characters', () => import('../sprites/monsters.ts'), {
      Slime: 'enemy monster danger blob green',
      'Pink Slime': 'enemy monster danger blob',
      Ghost: 'enemy monster danger spooky halloween',
      Cyclops: 'enemy monster danger walk',
      Grumble: 'enemy monster danger walk angry',
      Alien: 'enemy monster danger space',
    }),
  ),
  ...withOutfit(
    { sound: 'sound/squeak', rotationStyle: 'left-right' },
    shelf('sprite', 'animals', () => import('../sprites/rats.ts'), {
      Rat: 'mouse enemy danger run',
      'Brown Rat': 'mouse enemy danger run',
      'Big Ben': 'rat king boss enemy danger run',
    }),
  ),
  ...withOutfit(
    { sound: 'sound/squeak' },
    shelf('sprite', 'animals', () => import('../sprites/rat-from-above.ts'), {
      'Rat From Above': 'mouse enemy danger run top',
    }),
  ),
  ...withOutfit(
    { sound: 'sound/chirp', rotationStyle: 'left-right' },
    shelf('sprite', 'animals', () => import('../sprites/animals.ts'), {
      Bat: 'enemy danger fly spooky halloween cave',
      Spider: 'enemy danger bug spooky halloween',
      Bird: 'fly flap sky player',
      Fish: 'swim sea ocean water player',
      Bee: 'fly bug insect danger',
      Crab: 'sea beach danger',
    }),
  ),
  ...withOutfit(
    { sound: 'sound/collect' },
    shelf('sprite', 'game-parts', () => import('../sprites/pick-ups.ts'), {
      Coin: 'money gold treasure item collect spin',
      'Silver Coin': 'money treasure item collect spin',
      Gem: 'jewel diamond ruby emerald treasure item collect',
      'Gold Star': 'item collect prize',
      Heart: 'health life love item',
      Potion: 'bottle magic item health',
      'Health Kit': 'first aid medkit heal item',
      'Power Up': 'boost bonus item speed shield time clock freeze',
      'Treasure Chest': 'gold box pirate goal',
    }),
  ),
  ...withOutfit(
    { sound: 'sound/catch' },
    shelf('sprite', 'game-parts', () => import('../sprites/containers.ts'), {
      Bowl: 'catch fruit dish player',
      Basket: 'catch fruit picnic player',
      Bucket: 'catch pail player',
      'Trash Can': 'garbage rubbish bin home goal',
      'Recycling Bin': 'garbage rubbish trash home goal',
    }),
  ),
  ...withOutfit(
    { sound: 'sound/collect' },
    shelf('sprite', 'things', () => import('../sprites/litter.ts'), {
      Litter: 'garbage rubbish trash item collect can peel core paper bone',
      'Water Bottle': 'litter garbage drink item',
      'Chocolate Bar': 'litter garbage food sweet candy item',
      'Garbage Bag': 'litter rubbish trash sack',
    }),
  ),
  ...withOutfit(
    { sound: 'sound/pop' },
    shelf('sprite', 'game-parts', () => import('../sprites/solids.ts'), {
      Cube: 'solid shape 3d box block',
      Sphere: 'solid shape 3d ball',
      Capsule: 'solid shape 3d pill',
      Cylinder: 'solid shape 3d',
      Cone: 'solid shape 3d',
      Pyramid: 'solid shape 3d',
    }),
  ),
  ...withOutfit(
    { sound: 'sound/shoot' },
    shelf('sprite', 'game-parts', () => import('../sprites/aiming.ts'), {
      Crosshair: 'aim target sight shoot mouse cursor',
      Scope: 'crosshair aim target sight shoot mouse cursor',
      Bullet: 'shot shoot',
      Laser: 'bullet shot shoot beam space',
      Fireball: 'bullet shot shoot magic danger',
      Dart: 'bullet shot shoot arrow',
    }),
  ),
  ...withOutfit(
    { sound: 'sound/explode' },
    shelf('sprite', 'game-parts', () => import('../sprites/bursts.ts'), {
      Explosion: 'boom bang blast effect',
      'Green Splat': 'slime goo zombie effect',
      'Fruit Splat': 'juice paint miss effect',
      'Smoke Puff': 'poof cloud vanish effect',
      'Pop Ring': 'click burst effect',
      Sparkle: 'shine magic collect effect',
      Confetti: 'party win celebrate effect',
      Flame: 'fire danger hot',
    }),
  ),
  ...withOutfit(
    { sound: 'sound/hit' },
    shelf('sprite', 'game-parts', () => import('../sprites/obstacles.ts'), {
      'Brick Wall': 'obstacle maze block',
      'Stone Wall': 'obstacle maze block castle dungeon',
      'Terminal Wall': 'obstacle maze block computer retro',
      Crate: 'obstacle box wood',
      Barrel: 'obstacle toxic danger',
      'Traffic Cone': 'obstacle road',
      Platform: 'ground floor jump',
      'Goal Flag': 'finish checkpoint home',
    }),
  ),
  ...withOutfit(
    { sound: 'sound/hurt' },
    shelf('sprite', 'game-parts', () => import('../sprites/dangers.ts'), {
      Spikes: 'danger trap',
      'Spiky Mine': 'danger trap bomb',
      'Saw Blade': 'danger trap spin',
      'Toxic Puddle': 'danger trap slime poison',
      Asteroid: 'danger rock meteor space',
    }),
  ),
  ...withOutfit(
    { sound: 'sound/heal' },
    shelf('sprite', 'signs', () => import('../sprites/meters.ts'), {
      'Health Bar': 'meter life energy',
      'Terminal Bar': 'health meter life computer retro',
      'Three Hearts': 'health lives meter',
      'Five Hearts': 'health lives meter',
      'Inventory Slot': 'bag box frame',
    }),
  ),
  ...withOutfit(
    { sound: 'sound/click' },
    shelf('sprite', 'signs', () => import('../sprites/buttons.ts'), {
      'Start Button': 'menu begin click',
      'Play Button': 'menu start click',
      'Play Again Button': 'menu restart retry click',
      'Next Button': 'menu level click',
      'Blank Button': 'menu empty click',
      'Terminal Button': 'menu start computer retro click',
      'Arrow Button': 'left right up down touch click',
      'Round Button': 'play pause yes no sound mute click',
    }),
  ),
  ...withOutfit(
    { sound: 'sound/ding' },
    shelf('sprite', 'signs', () => import('../sprites/banners.ts'), {
      'Game Over': 'banner message text lose end',
      'You Win': 'banner message text victory end',
      'You Survived': 'banner message text zombie win end',
      'End Banners': 'message text game over you win lose time',
      'Level Banner': 'message text stage',
      'Terminal Message': 'banner text game over you win level computer retro',
      Countdown: 'numbers text ready go start',
      Points: 'numbers text score plus minus',
      Panel: 'menu window frame card',
    }),
  ),
  ...emoji,
];
