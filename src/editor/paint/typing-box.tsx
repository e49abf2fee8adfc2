import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Easel } from './easel.ts';
import { dress, familyOf } from './lettering.ts';
import { text as wording } from './messages.ts';
import { Matrix, Point, type PointText } from './paper.ts';
import { takeUp } from './tools/tools.ts';

/** How far below the top of its line a browser sets a text's baseline. */
function baselineOf({ fontSize, fontFamily, leading }: PointText): number {
  const context = document.createElement('canvas').getContext('2d')!;
  context.font = `${fontSize}px ${fontFamily}`;
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = context.measureText('');
  return (leading + ascent - descent) / 2;
}

/** A real text box with clear letters, laid exactly over a text of the drawing. It lends that its caret and its keys. */
export function TypingBox({ easel, text, onDone }: { easel: Easel; text: PointText; onDone: () => void }): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  // A choice of font or colour takes the focus, and the typing goes on.
  useLayoutEffect(
    () => box.current?.focus({ preventScroll: true }),
    [text, text.fontFamily, text.fillColor?.toCSS(true)],
  );

  const type = (words: string): void => {
    text.content = words.replaceAll(/[^\P{Cc}\n]/gu, '');
    dress(text, familyOf(text));
    easel.save(`type ${text.id}`);
  };
  const finish = ({ key }: KeyboardEvent): void => {
    if (key !== 'Escape') return;
    takeUp(easel, 'select');
    onDone();
  };

  const { camera } = easel;
  const width = text.internalBounds.width + Number(text.fontSize);
  const indent = { center: width / 2, right: width }[text.justification] ?? 0;
  const { values } = new Matrix()
    .translate(camera.toScreen(new Point(0, 0)))
    .scale(camera.zoom.value)
    .append(text.globalMatrix)
    .translate(-indent, -baselineOf(text));
  const style = {
    width: `${width}px`,
    height: `${text.content.split('\n').length * text.leading}px`,
    font: `${text.fontWeight} ${text.fontSize}px/${text.leading}px ${text.fontFamily}`,
    textAlign: text.justification,
    transform: `matrix(${values.join()})`,
  };
  return (
    <textarea
      ref={box}
      class="paint-typing"
      aria-label={wording('words')}
      data-changes={easel.changes.value}
      spellcheck={false}
      style={style}
      value={text.content}
      onInput={(event) => type(event.currentTarget.value)}
      onKeyDown={finish}
    />
  );
}
