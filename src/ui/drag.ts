interface Drag {
  move(event: PointerEvent): void;
  /** Has no event if the drag was called off. */
  end(event?: PointerEvent): void;
}

/** Less movement than this is a click. */
const DRAG_PIXELS = 5;

/** Follows a pressed mouse, pen or finger. `begin` is called once it has really moved. */
export function followDrag(press: PointerEvent, begin: () => Drag): void {
  if (press.button !== 0) return;
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let drag: Drag | undefined;
  const move = (event: PointerEvent): void => {
    if (event.pointerId !== press.pointerId) return;
    if (Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) >= DRAG_PIXELS) drag ??= begin();
    drag?.move(event);
  };
  const finish = (event: PointerEvent): void => {
    if (event.pointerId !== press.pointerId) return;
    listening.abort();
    if (drag) swallowClick();
    drag?.end(event.type === 'pointerup' ? event : undefined);
  };
  window.addEventListener('pointermove', move, options);
  window.addEventListener('pointerup', finish, options);
  window.addEventListener('pointercancel', finish, options);
}

/** Letting go after a drag also clicks on what was dragged. */
function swallowClick(): void {
  const swallow = (event: Event): void => event.stopPropagation();
  window.addEventListener('click', swallow, true);
  setTimeout(() => window.removeEventListener('click', swallow, true));
}
