import { Maximize, ZoomIn, ZoomOut } from 'lucide-preact';
import { h, type VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Media } from '../../media/index.ts';
import type { Costume } from '../../project/index.ts';
import { IconButton, Loading } from '../../ui/index.ts';
import { ChoiceRow } from './choice-row.tsx';
import { ColourBar } from './colour-bar.tsx';
import { Easel, type OnPaint } from './easel.ts';
import { Hands } from './hands.ts';
import { kit, type ToolName } from './kit.ts';
import { Marks, Page } from './marks.tsx';
import { text } from './messages.ts';
import { OptionsBar } from './options-bar.tsx';
import { Point } from './paper.ts';
import { placeOf } from './sheets/canvas.ts';
import { takeUp, tools } from './tools/tools.ts';
import { TypingBox } from './typing-box.tsx';
import './paint.css';

const ZOOM_STEP = 1.5;
/** A costume no larger than this is an empty one, which opens with the whole page. */
const SPECK = 2;

interface PaintEditorProps {
  costume: Costume;
  isBackdrop: boolean;
  media: Media;
  onPaint: OnPaint;
}

function ToolBox({ easel }: { easel: Easel }): VNode {
  return (
    <ChoiceRow
      class="tools"
      label={text('tools')}
      values={Object.keys(tools) as ToolName[]}
      chosen={kit.tool.value}
      nameOf={(tool) => text(`tool-${tool}`)}
      faceOf={(tool) => [h(tools[tool].icon, { size: 21, 'aria-hidden': true }), text(`tool-${tool}`)]}
      onChoose={(tool) => takeUp(easel, tool)}
    />
  );
}

function ViewControls({ easel }: { easel: Easel }): VNode {
  const { camera } = easel;
  const kind = easel.sheet.value?.kind;
  const zoom = (factor: number): void => camera.zoomBy(factor, easel.selectedBounds?.center);
  return (
    <div class="paint-view">
      <div>
        <IconButton icon={ZoomOut} label={text('zoom-out')} onClick={() => zoom(1 / ZOOM_STEP)} />
        <IconButton icon={Maximize} label={text('zoom-fit')} onClick={() => camera.frame()} />
        <IconButton icon={ZoomIn} label={text('zoom-in')} onClick={() => zoom(ZOOM_STEP)} />
      </div>
      <ChoiceRow
        class="kinds"
        label={text('kinds')}
        values={['vector', 'bitmap'] as const}
        chosen={kind}
        nameOf={(each) => text(`kind-${each}`)}
        faceOf={(each) => <span title={text(`about-${each}`)}>{text(`kind-${each}`)}</span>}
        onChoose={(each) => each !== kind && void easel.convert(each)}
      />
    </div>
  );
}

/** Paints one costume or backdrop. Give it a new key for each. */
export function PaintEditor({ costume, isBackdrop, media, onPaint }: PaintEditorProps): VNode {
  const editor = useRef<HTMLDivElement>(null);
  const board = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const report = useRef(onPaint);
  report.current = onPaint;
  const [{ easel, hands }, setUp] = useState<{ easel?: Easel; hands?: Hands }>({});
  const [failure, setFailure] = useState<unknown>();

  useLayoutEffect(() => {
    const element = board.current!;
    const life = new AbortController();
    const opened = new Easel(canvas.current!, media, (...change) => report.current(...change));
    const measure = (): void => opened.camera.resize(new Point(element.clientWidth, element.clientHeight));
    const observer = new ResizeObserver(measure);
    const place = placeOf(media.picture(costume));
    observer.observe(element);
    measure();
    opened.camera.frame(isBackdrop || place.width <= SPECK ? undefined : place);
    setUp({ easel: opened, hands: new Hands(opened, element, editor.current!, life.signal) });
    return () => {
      observer.disconnect();
      life.abort();
      opened.close();
    };
  }, []);
  useLayoutEffect(() => void easel?.show(costume).catch(setFailure), [easel, costume]);

  const typing = easel?.typing.value;
  return (
    <div ref={editor} class="paint" data-keeps-keys data-backdrop={isBackdrop}>
      <div class="paint-tools">{easel && <ToolBox easel={easel} />}</div>
      <div class="paint-options">{easel && <OptionsBar easel={easel} />}</div>
      <div class="paint-table">
        {easel && <Page easel={easel} />}
        <div
          ref={board}
          class="paint-board"
          role="application"
          tabIndex={0}
          aria-label={text('board')}
          aria-description={text('board-keys')}
          aria-busy={!easel?.sheet.value}
          data-tool={kit.tool.value}
        >
          <canvas ref={canvas} />
        </div>
        {easel && hands && <Marks easel={easel} hands={hands} />}
        {typing && <TypingBox easel={easel} text={typing} onDone={() => board.current?.focus()} />}
        <small class="paint-keys" aria-hidden>
          {text('board-keys')}
        </small>
        {failure !== undefined && <Loading error={failure} />}
      </div>
      <div class="paint-colours">
        {easel && <ColourBar easel={easel} />}
        {easel && <ViewControls easel={easel} />}
      </div>
    </div>
  );
}
