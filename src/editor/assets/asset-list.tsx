import { Volume2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { followDrag } from '../../ui/index.ts';
import type { Item } from '../edits/assets.ts';
import { moveItem } from '../edits/sharing.ts';
import { CostumePicture } from './costume-picture.tsx';

interface AssetListProps {
  items: readonly Item[];
  chosen: number;
  onChoose: (index: number) => void;
  onMove: (from: number, to: number) => void;
}

const THUMBNAIL_SIZE = 96;

/** A column or row of tiles, which can be dragged into another order. */
export function AssetList({ items, chosen, onChoose, onMove }: AssetListProps): VNode {
  const list = useRef<HTMLOListElement>(null);
  const [moving, setMoving] = useState<{ from: number; to: number }>();
  useEffect(() => {
    list.current?.children[chosen]?.scrollIntoView({ block: 'nearest' });
  }, [chosen]);

  const indexAt = ({ clientX, clientY }: PointerEvent): number => {
    const distances = [...(list.current?.children ?? [])].map((tile) => {
      const { x, y, width, height } = tile.getBoundingClientRect();
      return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
    });
    return distances.indexOf(Math.min(...distances));
  };
  const press = (event: PointerEvent, from: number): void =>
    followDrag(event, () => ({
      move: (at) => setMoving({ from, to: indexAt(at) }),
      end(at) {
        setMoving(undefined);
        if (at && indexAt(at) !== from) onMove(from, indexAt(at));
      },
    }));

  const order = [...items.keys()];
  return (
    <ol ref={list} class="asset-list">
      {(moving ? moveItem(order, moving.from, moving.to) : order).map((index, place) => {
        const item = items[index]!;
        return (
          <li key={index} data-moving={index === moving?.from}>
            <button
              type="button"
              class="face"
              aria-pressed={index === chosen}
              onClick={() => onChoose(index)}
              onPointerDown={(event) => press(event, index)}
            >
              {'resolution' in item ? <CostumePicture costume={item} size={THUMBNAIL_SIZE} /> : <Volume2 aria-hidden />}
              <span class="clipped">{item.name}</span>
            </button>
            <small aria-hidden>{place + 1}</small>
          </li>
        );
      })}
    </ol>
  );
}
