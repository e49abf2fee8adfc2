import { signal } from '@preact/signals';

export type ToolName = 'select' | 'reshape' | 'brush' | 'eraser' | 'fill' | 'shape' | 'line' | 'text' | 'picker';
export type ShapeName = 'oval' | 'rectangle' | 'triangle' | 'star' | 'heart';
type Shading = 'plain' | 'ball' | 'fade';
type Well = 'colour' | 'outline';

export const INK = '#23204a';

/** What the painter has in hand. It stays the same from one costume to the next. A colour may be none. */
export const kit = {
  tool: signal<ToolName>('brush'),
  /** Which of the two colours a swatch sets. */
  well: signal<Well>('colour'),
  colour: signal<string | undefined>('#8a5cf6'),
  outline: signal<string | undefined>(INK),
  outlineWidth: signal(3),
  brushSize: signal(8),
  eraserSize: signal(24),
  shape: signal<ShapeName>('oval'),
  shading: signal<Shading>('plain'),
  font: signal<string>('Marker'),
};

/** For the tools that cannot work in no colour. */
export function visibleColour(): string {
  return kit.colour.value ?? kit.outline.value ?? INK;
}
