import type { VNode } from 'preact';

const STEP_DEGREES = 15;
const MARKS = Array.from({ length: 360 / STEP_DEGREES }, (_, index) => index * STEP_DEGREES);

/** Picks a direction: 0 is up and 90 is right. */
export function dial(direction: number, pick: (direction: number) => void): VNode {
  const point = (event: PointerEvent, face: Element): void => {
    const { left, top, width, height } = face.getBoundingClientRect();
    const radians = Math.atan2(event.clientX - left - width / 2, top + height / 2 - event.clientY);
    const degrees = Math.round((radians * 180) / Math.PI / STEP_DEGREES) * STEP_DEGREES;
    pick(degrees === -180 ? 180 : degrees);
  };
  return (
    <svg
      class="dial"
      viewBox="-70 -70 140 140"
      aria-hidden
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        point(event, event.currentTarget);
      }}
      onPointerMove={(event) => event.buttons && point(event, event.currentTarget)}
    >
      <circle r="56" fill="#0003" />
      {MARKS.map((mark) => (
        <path key={mark} d={mark % 90 ? 'M0-51v5' : 'M0-51v12'} stroke="#fff9" transform={`rotate(${mark})`} />
      ))}
      <g transform={`rotate(${direction})`} fill="#fff" stroke="#fff" stroke-width="2.5" stroke-linecap="round">
        <circle r="2.5" />
        <path d="M0 0v-48" />
        <circle cy="-56" r="11" />
        <path d="M0-50v-11m-5 4l5-5 5 5" fill="none" stroke="#23204a" />
      </g>
    </svg>
  );
}
