import { clamp, STAGE_HEIGHT, STAGE_WIDTH } from '../../runtime/index.ts';
import { wording } from '../messages.ts';
import type { StageEditing } from '../types.ts';
import type { Subject } from './face.ts';
import type { Rectangle } from './free-spot.ts';
import { make } from './markup.ts';

const DRAG_DISTANCE = 3;
const SMALLEST_WIDTH = 60;
const SMALLEST_LIST_HEIGHT = 70;
const NUDGE = 5;
const NUDGES = new Map<string, readonly [number, number]>([
  ['ArrowLeft', [-NUDGE, 0]],
  ['ArrowRight', [NUDGE, 0]],
  ['ArrowUp', [0, -NUDGE]],
  ['ArrowDown', [0, NUDGE]],
]);

/** These have a use of their own for the pointer. */
const NOT_A_HANDLE = 'input, select, button, [data-part=items]';

export function rectangleOf(element: HTMLElement): Rectangle {
  return { x: element.offsetLeft, y: element.offsetTop, width: element.offsetWidth, height: element.offsetHeight };
}

/** Follows a press, in stage units, once it has become a drag. */
function followDrag(
  element: HTMLElement,
  press: PointerEvent,
  move: (dx: number, dy: number) => void,
  drop: () => void,
): void {
  const zoom = element.getBoundingClientRect().width / element.offsetWidth;
  const over = new AbortController();
  const { signal } = over;
  let isDragging = false;

  function moved({ clientX, clientY, pointerId }: PointerEvent): void {
    if (pointerId !== press.pointerId) return;
    const [dx, dy] = [clientX - press.clientX, clientY - press.clientY];
    isDragging ||= Math.hypot(dx, dy) > DRAG_DISTANCE;
    if (!isDragging) return;
    // The capture also keeps the drop from counting as a click on a checkbox's label.
    element.setPointerCapture(pointerId);
    move(Math.round(dx / zoom), Math.round(dy / zoom));
  }

  function ended(): void {
    over.abort();
    if (isDragging) drop();
  }

  addEventListener('pointermove', moved, { signal });
  addEventListener('pointerup', ended, { signal });
  addEventListener('pointercancel', ended, { signal });
}

/** Lets a monitor be moved, resized and set up. */
export function makeEditable(element: HTMLElement, { monitor, title }: Subject, editing: StageEditing): void {
  const isList = monitor.mode === 'list';
  const setUp = wording('set-up', { name: title });
  const button = make('button', { type: 'button', 'data-part': 'set-up', 'aria-label': setUp, title: setUp });
  const corner = make('div', { 'data-part': 'corner' });
  element.append(button);
  if (isList || monitor.control) element.append(corner);

  function moveFrom({ x, y, width, height }: Rectangle, dx: number, dy: number): void {
    element.style.left = `${clamp(x + dx, 0, Math.max(0, STAGE_WIDTH - width))}px`;
    element.style.top = `${clamp(y + dy, 0, Math.max(0, STAGE_HEIGHT - height))}px`;
  }

  function resizeFrom({ x, y, width, height }: Rectangle, dx: number, dy: number): void {
    element.style.width = `${clamp(width + dx, SMALLEST_WIDTH, STAGE_WIDTH - x)}px`;
    if (isList) element.style.height = `${clamp(height + dy, SMALLEST_LIST_HEIGHT, STAGE_HEIGHT - y)}px`;
  }

  function reportPlace(): void {
    const { x, y } = rectangleOf(element);
    editing.changeMonitor(monitor.id, { position: { x, y } });
  }

  function reportSize(): void {
    const { width, height } = rectangleOf(element);
    editing.changeMonitor(monitor.id, isList ? { width, height } : { width });
  }

  const isOnHandle = ({ target }: Event): boolean => !(target as Element).closest(NOT_A_HANDLE);

  element.addEventListener('pointerdown', (press) => {
    if (press.button !== 0 || !isOnHandle(press)) return;
    const from = rectangleOf(element);
    if (press.target === corner) followDrag(element, press, (dx, dy) => resizeFrom(from, dx, dy), reportSize);
    else followDrag(element, press, (dx, dy) => moveFrom(from, dx, dy), reportPlace);
  });
  for (const type of ['dblclick', 'contextmenu']) {
    element.addEventListener(type, (event) => {
      if (!isOnHandle(event)) return;
      event.preventDefault();
      editing.setUpMonitor(monitor.id);
    });
  }
  button.addEventListener('click', () => editing.setUpMonitor(monitor.id));
  button.addEventListener('keydown', (event) => {
    const nudge = NUDGES.get(event.key);
    if (!nudge || event.defaultPrevented) return;
    event.preventDefault();
    moveFrom(rectangleOf(element), ...nudge);
    reportPlace();
  });
}
