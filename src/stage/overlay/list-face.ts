import type { Value } from '../../project/index.ts';
import { lists, STAGE_HEIGHT } from '../../runtime/index.ts';
import { wording } from '../messages.ts';
import type { Face, Subject } from './face.ts';
import { make, setText, setValue } from './markup.ts';
import { titlePart } from './value-faces.ts';

const ROW_HEIGHT = 24;
/** Enough to fill the tallest list. Only these exist, however long the list is. */
const ROW_COUNT = STAGE_HEIGHT / ROW_HEIGHT + 1;
/** A longer item is shown cut short, and so cannot be edited. */
const MAX_ITEM_LENGTH = 1000;

class Row {
  readonly element: HTMLElement;
  readonly input = make('input', { type: 'text', dir: 'auto', autocomplete: 'off', spellcheck: 'false' });
  index = -1;
  private readonly subject: Subject;
  private readonly position = make('span');
  private readonly remover = make('button', { type: 'button' }, '×');

  constructor(subject: Subject, items: () => Value[], insert: (index: number) => void) {
    const { input, remover } = this;
    this.subject = subject;
    this.element = make('div', { 'data-part': 'row' }, this.position, input, ...(subject.isEditing ? [remover] : []));
    input.tabIndex = subject.isEditing ? 0 : -1;
    input.addEventListener('input', () => items().fill(input.value, this.index, this.index + 1));
    input.addEventListener('keydown', ({ key }) => key === 'Enter' && !input.readOnly && insert(this.index + 1));
    remover.addEventListener('click', () => items().splice(this.index, 1));
  }

  show(index: number, item: Value | undefined): void {
    const { element, input, subject } = this;
    element.hidden = item === undefined;
    if (item === undefined) return;
    const text = String(item);
    setValue(input, text.slice(0, MAX_ITEM_LENGTH));
    input.readOnly = !subject.isEditing || text.length > MAX_ITEM_LENGTH;
    if (index === this.index) return;
    this.index = index;
    const position = index + 1;
    element.style.top = `${index * ROW_HEIGHT}px`;
    setText(this.position, String(position));
    input.ariaLabel = wording('list-item', { position, name: subject.title });
    this.remover.ariaLabel = wording('list-delete', { position });
  }
}

/** A list that scrolls. In the editor, its items can be typed, added and deleted. */
export function listFace(subject: Subject): Face {
  const { runtime, monitor, title, isEditing } = subject;
  const items = (): Value[] => runtime.monitors.listOf(monitor)?.items ?? [];
  const rows = Array.from({ length: ROW_COUNT }, () => new Row(subject, items, insert));
  const empty = make('p', {}, wording('list-empty'));
  const sheet = make('div', {}, ...rows.map((row) => row.element));
  const scroller = make('div', { 'data-part': 'items' }, empty, sheet);
  const length = make('span');
  const adder = make('button', { type: 'button', 'aria-label': wording('list-add', { name: title }) }, '+');
  const footer = make('div', { 'data-part': 'footer' }, ...(isEditing ? [adder] : []), length);
  let first = 0;
  let shownCount: number | undefined;

  function refresh(): void {
    const all = items();
    if (all.length !== shownCount) {
      shownCount = all.length;
      empty.hidden = all.length > 0;
      sheet.style.height = `${all.length * ROW_HEIGHT}px`;
      setText(length, wording('list-length', { count: all.length }));
    }
    // An item keeps its row while it is in view, and so its focus.
    for (let index = first; index < first + ROW_COUNT; index++) rows[index % ROW_COUNT]!.show(index, all[index]);
  }

  function scrolled(): void {
    first = Math.max(0, Math.floor(scroller.scrollTop / ROW_HEIGHT));
    refresh();
  }

  function insert(index: number): void {
    if (items().length >= lists.MAX_LIST_LENGTH) return;
    items().splice(index, 0, '');
    refresh();
    scroller.scrollTop = Math.max(scroller.scrollTop, (index + 1) * ROW_HEIGHT - scroller.clientHeight);
    scrolled();
    rows[index % ROW_COUNT]!.input.focus({ preventScroll: true });
  }

  scroller.addEventListener('scroll', scrolled);
  adder.addEventListener('click', () => insert(items().length));
  return { parts: [titlePart(subject), scroller, footer], refresh };
}
