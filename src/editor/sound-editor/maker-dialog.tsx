import {
  ArrowBigUp,
  Bomb,
  Coins,
  MousePointerClick,
  Music,
  Play,
  Sparkles,
  Swords,
  Zap,
  type LucideIcon,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { soundOf, type Samples } from '../../media/index.ts';
import type { Sound } from '../../project/index.ts';
import { Button, FormDialog, showDialog } from '../../ui/index.ts';
import { hush, play } from '../assets/listen.ts';
import { text } from './messages.ts';
import { retroSound, type RetroKind } from './retro.ts';
import { Waveform } from './waveform.tsx';

const ICONS: Readonly<Record<RetroKind, LucideIcon>> = {
  coin: Coins,
  jump: ArrowBigUp,
  laser: Zap,
  hit: Swords,
  boom: Bomb,
  'power-up': Sparkles,
  blip: MousePointerClick,
  note: Music,
};

function MakerDialog({ close }: { close: (sound?: Sound) => void }): VNode {
  const [made, setMade] = useState<{ kind: RetroKind; samples: Samples }>();
  useEffect(() => hush, []);
  const make = (kind: RetroKind): void => {
    const samples = retroSound(kind);
    setMade({ kind, samples });
    play(samples, samples);
  };
  const again = (
    <Button icon={Play} disabled={!made} onClick={() => made && play(made.samples, made.samples)}>
      {text('maker-again')}
    </Button>
  );
  return (
    <FormDialog
      title={text('maker-title')}
      size="medium"
      accept={text('maker-keep')}
      problem={made ? undefined : ''}
      aside={again}
      onAccept={() => close(made && soundOf(text(made.kind), made.samples))}
      onClose={close}
    >
      <p class="soft">{text('maker-hint')}</p>
      <div class="sound-tiles kinds">
        {(Object.entries(ICONS) as [RetroKind, LucideIcon][]).map(([kind, Icon]) => (
          <button key={kind} type="button" data-made={kind === made?.kind} onClick={() => make(kind)}>
            <Icon size={32} aria-hidden />
            {text(kind)}
          </button>
        ))}
      </div>
      <div class="sound-strip">{made && <Waveform samples={made.samples} />}</div>
    </FormDialog>
  );
}

/** Lets the user try retro effects, and gives the one that they keep. */
export function makeSound(): Promise<Sound | undefined> {
  return showDialog<Sound>((close) => <MakerDialog close={close} />);
}
