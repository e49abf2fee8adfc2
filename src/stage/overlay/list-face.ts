import type { Value } from '../../project/index.ts';
import { MAX_LIST_LENGTH, STAGE_HEIGHT, type ListCell } from '../../runtime/index.ts';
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

  constructor(subject: Subject, list: () => ListCell | undefined, insert: (index: number) => void) {
    const { input, remover } = this;
    this.subject = subject;
    this.element = make('div', { 'data-part': 'row' }, this.position, input, ...(subject.isEditing ? [remover] : []));
    input.tabIndex = subject.isEditing ? 0 : -1;
    const ifStillThere = (): ListCell | undefined => (this.index < (list()?.length ?? 0) ? list() : undefined);
    input.addEventListener('input', () => ifStillThere()?.put(this.index + 1, input.value));
    input.addEventListener('keydown', ({ key }) => key === 'Enter' && !input.readOnly && insert(this.index + 1));
    remover.addEventListener('click', () => ifStillThere()?.remove(this.index + 1));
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
  const list = (): ListCell | undefined => runtime.monitors.listOf(monitor);
  const count = (): number => list()?.length ?? 0;
  const rows = Array.from({ length: ROW_COUNT }, () => new Row(subject, list, insert));
  const empty = make('p', {}, wording('list-empty'));
  const sheet = make('div', {}, ...rows.map((row) => row.element));
  const scroller = make('div', { 'data-part': 'items' }, empty, sheet);
  const length = make('span');
  const adder = make('button', { type: 'button', 'aria-label': wording('list-add', { name: title }) }, '+');
  const footer = make('div', { 'data-part': 'footer' }, ...(isEditing ? [adder] : []), length);
  let first = 0;
  let shownCount: number | undefined;

  function refresh(): void {
    if (count() !== shownCount) {
      shownCount = count();
      empty.hidden = shownCount > 0;
      sheet.style.height = `${shownCount * ROW_HEIGHT}px`;
      setText(length, wording('list-length', { count: shownCount }));
    }
    // An item keeps its row while it is in view, and so its focus.
    for (let index = first; index < first + ROW_COUNT; index++) {
      rows[index % ROW_COUNT]!.show(index, index < shownCount ? list()?.at(index + 1) : undefined);
    }
  }

  function scrolled(): void {
    first = Math.max(0, Math.floor(scroller.scrollTop / ROW_HEIGHT));
    refresh();
  }

  function insert(index: number): void {
    if (count() >= MAX_LIST_LENGTH) return;
    list()?.insert(Math.min(index, count()) + 1, '');
    refresh();
    scroller.scrollTop = Math.max(scroller.scrollTop, (index + 1) * ROW_HEIGHT - scroller.clientHeight);
    scrolled();
    rows[index % ROW_COUNT]!.input.focus({ preventScroll: true });
  }

  scroller.addEventListener('scroll', scrolled);
  adder.addEventListener('click', () => insert(count()));
  return { parts: [titlePart(subject), scroller, footer], refresh };
}
