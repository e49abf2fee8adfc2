import { blockTable, shownBlock } from '../../../blocks/index.ts';
import type { Block } from '../../project/index.ts';
import { Dialog, showDialog } from '../../ui/index.ts';
import { wordsOf } from '../find/words.ts';
import { text } from './messages.ts';
import { homes } from './vocabulary.ts';

/** Says what a block does, and where it fits. */
export async function showHelp(block: Block): Promise<void> {
  const spec = blockTable.get(block.opcode);
  await showDialog((close) => (
    <Dialog title={text('help')} onClose={close}>
      <div class="dialog-body">
        <p class="block-help" style={{ '--face': homes.get(block.opcode)?.colours[0] ?? 'grey' }}>
          {wordsOf(block)}
        </p>
        <p>{spec ? shownBlock(spec).help : text('unknown-block')}</p>
        {spec && <p class="soft">{text(`shape-${spec.shape}`)}</p>}
      </div>
    </Dialog>
  ));
}
