import { Brush, Library, Mic, Upload, WandSparkles } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, pickFiles } from '../../ui/index.ts';
import type { Shelf } from '../edits/assets.ts';
import { add, addFromFiles, addFromLibrary, addMadeSound, blankCostume, nounFor } from './actions.ts';
import { text } from './messages.ts';

/** The ways to get another costume, backdrop or sound. */
export function AddButtons({ shelf }: { shelf: Shelf }): VNode {
  const noun = nounFor(shelf);
  const upload = async (): Promise<void> => addFromFiles(shelf, await pickFiles({ multiple: true }));
  const described = (key: Parameters<typeof text>[0]): object => ({
    title: text(key, { noun }),
    'aria-label': text(key, { noun }),
  });
  return (
    <footer>
      <Button tone="primary" icon={Library} {...described('choose')} onClick={() => addFromLibrary(shelf)}>
        {text('choose-briefly')}
      </Button>
      {noun === 'sound' ? (
        <>
          <Button icon={WandSparkles} {...described('about-make')} onClick={() => addMadeSound(shelf, 'makeSound')}>
            {text('make')}
          </Button>
          <Button icon={Mic} {...described('about-record')} onClick={() => addMadeSound(shelf, 'recordSound')}>
            {text('record')}
          </Button>
        </>
      ) : (
        <Button icon={Brush} {...described('about-paint')} onClick={() => add(shelf, [blankCostume(noun)])}>
          {text('paint')}
        </Button>
      )}
      <Button icon={Upload} title={text('about-upload', { noun })} onClick={upload}>
        {text('upload')}
      </Button>
    </footer>
  );
}
