import { Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Block, Sprite } from '../../project/index.ts';
import { IconButton, Loading, useLoaded } from '../../ui/index.ts';
import { CostumePicture } from '../assets/costume-picture.tsx';
import { deliver } from '../edits/carrying.ts';
import { newId } from '../edits/ids.ts';
import { freePlace } from '../edits/places.ts';
import { colourOf } from '../find/block-line.tsx';
import { wordsOf } from '../find/words.ts';
import { addStranger } from '../sprites/actions.ts';
import { reveal } from '../state/reveal.ts';
import { edit, settle, target } from '../state/store.ts';
import type { Keepsake } from '../storage/database.ts';
import { BACKPACK, changes, listBackpack, takeOut } from './backpack.ts';
import { message, text } from './messages.ts';
import './backpack.css';

const LINES_SHOWN = 4;
const PICTURE_SIZE = 48;

function addScripts(parcel: Sprite): void {
  settle();
  const owner = target.peek();
  const id = newId();
  edit(message('added'), (before) => deliver(before, owner.id, parcel, freePlace(owner), id));
  reveal(owner.id, id);
}

function Lines({ blocks }: { blocks: readonly Block[] }): VNode {
  return (
    <>
      {blocks.slice(0, LINES_SHOWN).map((block) => (
        <span key={block.id} class="block-line clipped" style={{ '--face': colourOf(block.opcode) }}>
          {wordsOf(block)}
        </span>
      ))}
    </>
  );
}

function Kept({ keepsake, sprite }: { keepsake: Keepsake; sprite: Sprite }): VNode {
  const blocks = keepsake.kind === 'scripts' && sprite.scripts[0]?.blocks;
  const name = blocks ? wordsOf(blocks[0]) : sprite.name;
  return (
    <div class="tool-row">
      <button type="button" class="keepsake" onClick={() => (blocks ? addScripts(sprite) : addStranger(sprite))}>
        {blocks ? (
          <Lines blocks={blocks} />
        ) : (
          <span class="tool-row">
            <span class="clipped">{name}</span>
            <CostumePicture costume={sprite.costumes[0]!} size={PICTURE_SIZE} />
          </span>
        )}
      </button>
      <IconButton icon={Trash2} label={text('remove', { name })} onClick={() => takeOut(keepsake)} />
    </div>
  );
}

export function BackpackPanel(): VNode {
  const { value: contents, error } = useLoaded(listBackpack, [changes.value]);
  return (
    <div class="tool-body" data-takes-blocks={BACKPACK}>
      <p class="soft">{text('about')}</p>
      {error !== undefined && <Loading error={error} />}
      {contents?.map((each) => (
        <Kept key={each.keepsake.id} {...each} />
      ))}
    </div>
  );
}
