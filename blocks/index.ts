import type { BlockTable, Category } from '../src/compiler/index.ts';
import { control } from './control.ts';
import { events } from './events.ts';
import { listBlocks } from './lists.ts';
import { looks } from './looks.ts';
import { motion } from './motion.ts';
import { music } from './music.ts';
import { myBlocks } from './my-blocks.ts';
import { operators } from './operators.ts';
import { pen } from './pen.ts';
import { sensing } from './sensing.ts';
import { sound } from './sound.ts';
import { textToSpeech } from './text-to-speech.ts';
import { variables } from './variables.ts';

export { KEYS } from './keys.ts';
export {
  keyPhrase,
  shownBlock,
  shownCategory,
  shownEntry,
  shownReporter,
  shownValue,
  SPRITE_PROPERTIES,
  STAGE_PROPERTIES,
} from './wording.ts';

/** In the palette's order. */
export const categories: readonly Category[] = [
  motion,
  looks,
  sound,
  events,
  control,
  sensing,
  operators,
  variables,
  listBlocks,
  myBlocks,
  pen,
  music,
  textToSpeech,
];

export const blockTable: BlockTable = new Map(
  categories.flatMap((category) => category.groups.flat()).map((block) => [block.opcode, block]),
);
