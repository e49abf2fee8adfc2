import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { categoriesOf, categoryName, search, type Category } from '../../library/index.ts';
import { render } from '../../messages/index.ts';
import { Dialog, SearchBox } from '../../ui/index.ts';
import { hush } from '../assets/listen.ts';
import { text } from './messages.ts';
import { PictureTile, SoundTile } from './tiles.tsx';
import './picker.css';

export type Wanted = 'sprite' | 'costume' | 'backdrop' | 'sound';

export function Picker({ wanted, close }: { wanted: Wanted; close: (id?: string) => void }): VNode {
  const [query, setQuery] = useState('');
  const [category, setCategory] = useState<Category>();
  useEffect(() => hush, []);
  const kind = wanted === 'costume' ? 'sprite' : wanted;
  const items = search(query, { kind, category });
  const Tile = kind === 'sound' ? SoundTile : PictureTile;
  const takeFirst = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || !query.trim() || !items[0]) return;
    event.preventDefault();
    close(items[0].id);
  };
  return (
    <Dialog title={text(wanted)} size="large" onClose={close}>
      <div class="library-filters">
        <SearchBox
          data-autofocus
          label={text('search')}
          value={query}
          onSearch={(typed) => {
            setQuery(typed);
            setCategory(undefined);
          }}
          onKeyDown={takeFirst}
        />
        <div role="group" aria-label={text('categories')}>
          {[undefined, ...categoriesOf(kind)].map((each) => (
            <button key={each} type="button" aria-pressed={each === category} onClick={() => setCategory(each)}>
              {each ? render(categoryName(each)) : text('all')}
            </button>
          ))}
        </div>
      </div>
      <div class="library-items" data-kind={kind}>
        {items.map((item) => (
          <Tile key={item.id} item={item} choose={() => close(item.id)} />
        ))}
        {items.length === 0 && <p class="loading">{text('nothing', { query })}</p>}
      </div>
    </Dialog>
  );
}
