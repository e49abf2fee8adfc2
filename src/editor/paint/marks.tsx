import type { VNode } from 'preact';
import type { Easel } from './easel.ts';
import type { Hands } from './hands.ts';
import { kit } from './kit.ts';
import { PAGE, Point, shapesOf, type Rectangle } from './paper.ts';
import { armsOf, cornersOf } from './tools/reshape.ts';
import { handlesOf } from './tools/select.ts';

function boxOn(
  { camera }: Easel,
  { topLeft, width, height }: Rectangle,
): Record<'x' | 'y' | 'width' | 'height', number> {
  const { x, y } = camera.toScreen(topLeft);
  return { x, y, width: width * camera.zoom.value, height: height * camera.zoom.value };
}

function spotOn({ camera }: Easel, point: Point): { cx: number; cy: number } {
  const { x, y } = camera.toScreen(point);
  return { cx: x, cy: y };
}

function Arm({ easel, from, to }: { easel: Easel; from: Point; to: Point }): VNode {
  const [start, end] = [easel.camera.toScreen(from), easel.camera.toScreen(to)];
  return <line x1={start.x} y1={start.y} x2={end.x} y2={end.y} />;
}

/** What lies under the drawing: the stage's outline, chequered where nothing is painted. */
export function Page({ easel }: { easel: Easel }): VNode {
  const { x, y, width, height } = boxOn(easel, PAGE);
  return (
    <div class="paint-page" style={{ left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` }} />
  );
}

function selectionMarks(easel: Easel): VNode | undefined {
  const bounds = easel.selectedBounds;
  if (!bounds) return undefined;
  const handles = handlesOf(easel);
  return (
    <>
      <rect {...boxOn(easel, bounds)} />
      <Arm easel={easel} from={bounds.topCenter} to={handles.at(-1)!.point} />
      {handles.map(({ kind, point }, index) => (
        <circle key={index} class={`handle ${kind}`} r={kind === 'side' ? 4.5 : 6} {...spotOn(easel, point)} />
      ))}
    </>
  );
}

function reshapeMarks(easel: Easel): VNode {
  const chosen = easel.corner.value;
  const origin = easel.camera.toScreen(new Point(0, 0));
  const outline = shapesOf(easel.selection.value).map(({ pathData }) => pathData);
  return (
    <>
      <path d={outline.join('')} transform={`translate(${origin.x} ${origin.y}) scale(${easel.camera.zoom.value})`} />
      {armsOf(chosen).map(({ arm, point }) => (
        <g key={arm}>
          <Arm easel={easel} from={chosen!.point} to={point} />
          <circle class="handle turn" r={4.5} {...spotOn(easel, point)} />
        </g>
      ))}
      {cornersOf(easel).map((corner, index) => (
        <circle
          key={index}
          class={corner === chosen ? 'handle chosen' : 'handle'}
          r={5}
          {...spotOn(easel, corner.point)}
        />
      ))}
    </>
  );
}

/** The size of the brush or eraser under the mouse, and the pen that keys move. */
function Pen({ easel, hands }: { easel: Easel; hands: Hands }): VNode | null {
  const pen = hands.pen.value;
  if (!pen) return null;
  const sizes: Partial<Record<string, number>> = { brush: kit.brushSize.value, eraser: kit.eraserSize.value };
  const spot = spotOn(easel, pen.point);
  return (
    <g class="pen">
      <circle r={((sizes[kit.tool.value] ?? 0) * easel.camera.zoom.value) / 2} {...spot} />
      {pen.byKeys && <path d={`M${spot.cx - 12} ${spot.cy}h24m-12 -12v24`} />}
    </g>
  );
}

/** What lies over the drawing: the centre, the selection and its handles. */
export function Marks({ easel, hands }: { easel: Easel; hands: Hands }): VNode {
  const marquee = easel.marquee.value;
  const centre = spotOn(easel, new Point(0, 0));
  return (
    <svg class="paint-marks" aria-hidden data-changes={easel.changes.value}>
      <g class="centre">
        <circle r={5} {...centre} />
        <path d={`M${centre.cx - 9} ${centre.cy}h18m-9 -9v18`} />
      </g>
      {kit.tool.value === 'select' && selectionMarks(easel)}
      {kit.tool.value === 'reshape' && reshapeMarks(easel)}
      {marquee && <rect class="marquee" {...boxOn(easel, marquee)} />}
      <Pen easel={easel} hands={hands} />
    </svg>
  );
}
