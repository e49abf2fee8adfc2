import type { Monitor } from '../../project/index.ts';
import type { Runtime } from '../../runtime/index.ts';
import type { StageEditing } from '../types.ts';
import { controlFace } from './control-faces.ts';
import type { Face, Subject } from './face.ts';
import { freeSpot } from './free-spot.ts';
import { listFace } from './list-face.ts';
import { make } from './markup.ts';
import { makeEditable, rectangleOf } from './monitor-editing.ts';
import { colourOf, titleOf } from './monitor-title.ts';
import { defaultFace, largeFace, sliderFace } from './value-faces.ts';

const FACES = { default: defaultFace, large: largeFace, slider: sliderFace, list: listFace };

/** All that a view is built from. A monitor that only moves keeps its view, and so the focus. */
function lookOf({ mode, control, sliderMin, sliderMax, isDiscrete, spriteId }: Monitor): string {
  return JSON.stringify([mode, control, sliderMin, sliderMax, isDiscrete, spriteId]);
}

class MonitorView {
  readonly element: HTMLElement;
  readonly face: Face;
  private readonly subject: Subject;
  private readonly editing: StageEditing | undefined;
  private laidOut: Monitor | undefined;

  constructor(subject: Subject, editing: StageEditing | undefined) {
    const { monitor, title } = subject;
    const { control, mode } = monitor;
    this.subject = subject;
    this.editing = editing;
    this.face = control ? controlFace(subject, control) : FACES[mode](subject);
    const kind = { 'data-style': control?.style ?? mode, 'data-mode': mode };
    this.element = make(
      'div',
      { class: 'stage-monitor', role: 'group', 'aria-label': title, ...kind },
      ...this.face.parts,
    );
    this.element.toggleAttribute('data-control', control !== undefined);
    this.element.style.setProperty('--block-colour', colourOf(monitor));
    if (editing) makeEditable(this.element, subject, editing);
  }

  suits({ runtime, monitor, title }: Subject, editing: StageEditing | undefined): boolean {
    const { subject } = this;
    if (runtime !== subject.runtime || title !== subject.title || editing !== this.editing) return false;
    return monitor === this.laidOut || lookOf(monitor) === lookOf(subject.monitor);
  }

  layOut(monitor: Monitor): void {
    if (monitor === this.laidOut) return;
    this.laidOut = monitor;
    const { position, width, height, mode, control } = monitor;
    const pixels = (length: number | undefined): string => (length === undefined ? '' : `${length}px`);
    Object.assign(this.element.style, {
      left: pixels(position?.x),
      top: pixels(position?.y),
      width: pixels(width > 0 && (mode === 'list' || control) ? width : undefined),
      height: pixels(height > 0 && mode === 'list' ? height : undefined),
    });
  }

  get isPlaced(): boolean {
    return this.element.style.left !== '';
  }
}

/** The monitors and controls that show. */
export class Monitors {
  readonly element = make('div');
  private views = new Map<string, MonitorView>();

  show(runtime: Runtime, editing: StageEditing | undefined): void {
    const before = this.views;
    this.views = new Map();
    for (const monitor of runtime.monitors.all) {
      if (!monitor.visible || this.views.has(monitor.id)) continue;
      const subject = { runtime, monitor, title: titleOf(monitor, runtime), isEditing: editing !== undefined };
      const known = before.get(monitor.id);
      const view = known?.suits(subject, editing) ? known : new MonitorView(subject, editing);
      if (view !== known) this.element.append(view.element);
      this.views.set(monitor.id, view);
      view.layOut(monitor);
      view.face.refresh();
    }
    for (const [id, view] of before) if (this.views.get(id) !== view) view.element.remove();
    this.placeNewcomers();
  }

  private placeNewcomers(): void {
    const views = [...this.views.values()];
    for (const { element } of views.filter((view) => !view.isPlaced)) {
      // Nothing has a size until the stage is on the page.
      if (element.offsetWidth === 0) return;
      const taken = views.filter((view) => view.isPlaced).map((view) => rectangleOf(view.element));
      const { x, y } = freeSpot(element.offsetWidth, element.offsetHeight, taken);
      Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
    }
  }
}
