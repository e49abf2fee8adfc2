import { wording } from '../messages.ts';

const FLAG = '<path d="M5 21V4m0 1c5-3 8 3 14 0v10c-6 3-9-3-14 0" fill="#4cbf56" stroke="#2f8f3b"/>';

const ICONS = {
  play: FLAG,
  go: FLAG,
  stop: '<path d="M8.3 3h7.4L21 8.3v7.4L15.7 21H8.3L3 15.7V8.3Z" fill="#ec5959" stroke="#b84848"/>',
  'full-screen': '<path d="M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5" fill="none" stroke="currentColor"/>',
};

export function button(name: keyof typeof ICONS, press: () => void): HTMLButtonElement {
  const label = wording(name);
  const element = Object.assign(document.createElement('button'), { className: name, title: label, ariaLabel: label });
  element.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true">${ICONS[name]}</svg>`;
  element.addEventListener('click', press);
  return element;
}
