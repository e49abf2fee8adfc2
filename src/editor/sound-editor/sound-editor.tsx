import {
  Bot,
  Crop,
  Play,
  Rabbit,
  Radio,
  Rewind,
  Scissors,
  Snail,
  Square,
  TrendingDown,
  TrendingUp,
  Volume1,
  Volume2,
  VolumeX,
  type LucideIcon,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_SOUND_MINUTES, soundOf, type Media, type Samples } from '../../media/index.ts';
import type { Asset, Sound } from '../../project/index.ts';
import { Button, Loading, toast } from '../../ui/index.ts';
import { hush, play, playing } from '../assets/listen.ts';
import { applied, effects, lengthOf, only, WHOLE, without, type EffectName, type Part } from './effects.ts';
import { text } from './messages.ts';
import { Track } from './track.tsx';
import './sound-editor.css';

/** In pairs of opposites, which stand one above the other. */
const ICONS: Readonly<Record<EffectName, LucideIcon>> = {
  faster: Rabbit,
  slower: Snail,
  louder: Volume2,
  softer: Volume1,
  'fade-in': TrendingUp,
  'fade-out': TrendingDown,
  reverse: Rewind,
  mute: VolumeX,
  echo: Radio,
  robot: Bot,
};

interface SoundEditorProps {
  sound: Sound;
  media: Media;
  onChange: (changed: Sound) => void;
}

/** Plays and changes one sound. Give it a new key for each. */
export function SoundEditor({ sound, media, onChange }: SoundEditorProps): VNode {
  const [{ samples, part }, setState] = useState<{ samples?: Samples; part: Part }>({ part: WHOLE });
  /** The file that the samples belong to. Any other has come by undo or redo. */
  const shown = useRef<Asset>(undefined);
  useLayoutEffect(() => {
    if (sound.asset === shown.current) return;
    shown.current = sound.asset;
    hush();
    void media.samples(sound).then((read) => shown.current === sound.asset && setState({ samples: read, part: WHOLE }));
  }, [sound.asset]);
  useLayoutEffect(() => hush, []);

  if (!samples) return <Loading />;
  if (lengthOf(samples) === 0) return <p class="loading">{text('silent')}</p>;

  const change = (next: Samples, nextPart = WHOLE): void => {
    if (lengthOf(next) / next.rate > MAX_SOUND_MINUTES * 60)
      return toast(text('too-long', { minutes: MAX_SOUND_MINUTES }));
    const changed = soundOf(sound.name, next);
    shown.current = changed.asset;
    setState({ samples: next, part: nextPart });
    onChange(changed);
    play(next, only(next, nextPart));
  };
  const apply = (name: EffectName): void => {
    const result = applied(effects[name], samples, part);
    change(result.samples, result.part);
  };
  const choose = (next: Part): void => {
    hush();
    setState({ samples, part: next });
  };

  const isPlaying = playing.value === samples;
  const isWhole = part.to - part.from > 0.999;
  const all = lengthOf(samples) / samples.rate;
  return (
    <div class="sound-editor" data-keeps-keys>
      <Track samples={samples} part={part} isPlaying={isPlaying} onChoose={choose} />
      <div class="sound-row">
        <Button
          tone="primary"
          class="sound-play"
          icon={isPlaying ? Square : Play}
          onClick={() => (isPlaying ? hush() : play(samples, only(samples, part)))}
        >
          {text(isPlaying ? 'stop' : 'play')}
        </Button>
        <span class="sound-length">
          {text(isWhole ? 'seconds' : 'part-seconds', { seconds: (part.to - part.from) * all, all })}
        </span>
        <span class="spacer" />
        {isWhole ? (
          <span class="soft">{text('hint')}</span>
        ) : (
          <>
            <Button icon={Crop} onClick={() => change(only(samples, part))}>
              {text('keep')}
            </Button>
            <Button icon={Scissors} onClick={() => change(without(samples, part))}>
              {text('cut')}
            </Button>
          </>
        )}
      </div>
      <div class="sound-tiles effects" role="group" aria-label={text('effects')}>
        {(Object.entries(ICONS) as [EffectName, LucideIcon][]).map(([name, Icon]) => (
          <button key={name} type="button" onClick={() => apply(name)}>
            <Icon size={28} aria-hidden />
            {text(name)}
          </button>
        ))}
      </div>
    </div>
  );
}
