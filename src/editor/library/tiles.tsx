import { Play, Square } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { loadPreviews, loadSound, nameOf, type LibraryItem } from '../../library/index.ts';
import { IconButton, useLoaded } from '../../ui/index.ts';
import { hush, listen, playing } from '../assets/listen.ts';
import { text } from './messages.ts';

interface TileProps {
  item: LibraryItem;
  choose: () => void;
}

const COSTUME_MS = 300;

/** Loads its pictures once it has been scrolled to, and runs through them while it is pointed at. */
export function PictureTile({ item, choose }: TileProps): VNode {
  const tile = useRef<HTMLButtonElement>(null);
  const [seen, setSeen] = useState(false);
  const [lively, setLively] = useState(false);
  const [turn, setTurn] = useState(0);
  const { value: previews = [] } = useLoaded(async () => (seen ? loadPreviews(item.id) : []), [seen]);

  useEffect(() => {
    const watcher = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setSeen(true),
    );
    watcher.observe(tile.current!);
    return () => watcher.disconnect();
  }, []);
  useEffect(() => {
    setTurn(0);
    const timer = lively ? setInterval(() => setTurn((last) => last + 1), COSTUME_MS) : undefined;
    return () => clearInterval(timer);
  }, [lively]);

  return (
    <button
      ref={tile}
      type="button"
      class="library-tile"
      aria-label={nameOf(item)}
      onClick={choose}
      onPointerEnter={() => setLively(true)}
      onPointerLeave={() => setLively(false)}
      onFocus={() => setLively(true)}
      onBlur={() => setLively(false)}
    >
      <span class="library-picture">
        {previews.length > 0 && <img alt="" src={previews[turn % previews.length]} />}
      </span>
      <span class="library-name">{nameOf(item)}</span>
      {previews.length > 1 && <small title={text('costumes', { count: previews.length })}>{previews.length}</small>}
    </button>
  );
}

export function SoundTile({ item, choose }: TileProps): VNode {
  const isPlaying = playing.value === item;
  return (
    <div class="library-tile">
      <IconButton
        icon={isPlaying ? Square : Play}
        label={text('listen', { name: nameOf(item) })}
        aria-pressed={isPlaying}
        onClick={() => (isPlaying ? hush() : void listen(item, loadSound(item.id)))}
      />
      <button type="button" class="clipped" onClick={choose}>
        {nameOf(item)}
      </button>
    </div>
  );
}
