import { ArrowDownToDot, Pause, Play, StepForward, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { blocksIn, targetsOf, type Block, type Target } from '../../project/index.ts';
import { Button, IconButton, Tick } from '../../ui/index.ts';
import { targetOf } from '../edits/targets.ts';
import { BlockLine } from '../find/block-line.tsx';
import { wordsOf } from '../find/words.ts';
import { live } from '../state/live.ts';
import { reveal } from '../state/reveal.ts';
import { project } from '../state/store.ts';
import {
  breakpointsOf,
  held,
  isPaused,
  nextBlock,
  nextFrame,
  outlines,
  pause,
  resume,
  slowMotion,
  stepping,
  toggleBreakpoint,
} from './debugging.ts';
import { Inspector, nameOf } from './inspector.tsx';
import { text } from './messages.ts';
import './debugger.css';

function blocksWithIds(owner: Target, ids: readonly string[]): Block[] {
  return ids.length > 0
    ? blocksIn(owner.scripts.flatMap(({ blocks }) => blocks)).filter(({ id }) => ids.includes(id))
    : [];
}

function Line({ owner, block }: { owner: Target; block: Block }): VNode {
  return <BlockLine opcode={block.opcode} words={wordsOf(block)} onClick={() => reveal(owner.id, block.id)} />;
}

function Whereabouts(): VNode {
  if (!isPaused.value) return <p class="soft">{text('running')}</p>;
  if (stepping.value) return <p>{text('waiting')}</p>;
  if (!held.value) return <p>{text('paused', { frame: live()?.clock.frame ?? 0 })}</p>;
  const { thread, targetId, blockId } = held.value;
  const owner = targetOf(project.value, targetId);
  const [block] = blocksWithIds(owner, [blockId]);
  return (
    <>
      <p>{text('held', { name: nameOf(thread.actor) })}</p>
      {block && <Line owner={owner} block={block} />}
    </>
  );
}

function Breakpoints(): VNode {
  const all = targetsOf(project.value).flatMap((owner) =>
    blocksWithIds(owner, breakpointsOf(owner.id)).map((block) => ({ owner, block })),
  );
  return (
    <>
      {all.length > 0 && <h3>{text('breakpoints')}</h3>}
      {all.map(({ owner, block }) => (
        <div key={`${owner.id} ${block.id}`} class="tool-row">
          <Line owner={owner} block={block} />
          <IconButton
            icon={X}
            label={text('remove', { words: wordsOf(block) })}
            onClick={() => toggleBreakpoint(owner.id, block.id)}
          />
        </div>
      ))}
    </>
  );
}

export function DebuggerPanel(): VNode {
  const paused = isPaused.value;
  return (
    <div class="tool-body">
      <div class="debugger-buttons">
        <Button tone="primary" icon={paused ? Play : Pause} onClick={paused ? resume : pause}>
          {text(paused ? 'resume' : 'pause')}
        </Button>
        <Button icon={ArrowDownToDot} onClick={nextBlock}>
          {text('next-block')}
        </Button>
        <Button icon={StepForward} onClick={nextFrame}>
          {text('next-frame')}
        </Button>
      </div>
      <div class="whereabouts" aria-live="polite">
        <Whereabouts />
      </div>
      <Tick label={text('slow')} checked={slowMotion.value} onChange={(on) => (slowMotion.value = on)} />
      <Tick label={text('outlines')} checked={outlines.value} onChange={(on) => (outlines.value = on)} />
      <Breakpoints />
      <Inspector />
    </div>
  );
}
