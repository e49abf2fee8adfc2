import { Brush, Eraser, MousePointer2, PaintBucket, Pipette, Shapes, Slash, Spline, Type } from 'lucide-preact';
import type { LucideIcon } from 'lucide-preact';
import { chooseColour } from '../colouring.ts';
import type { Easel, Press, Stroke, Tool } from '../easel.ts';
import { kit, type ToolName } from '../kit.ts';
import { brush, eraser } from './brush.ts';
import { fill } from './fill.ts';
import { reshape } from './reshape.ts';
import { select } from './select.ts';
import { line, shape } from './shapes.ts';
import { text } from './text.ts';

let beforePicker: ToolName = 'brush';

/** Takes a colour from the drawing, and hands back the tool that was in use. */
function picker(easel: Easel, { point }: Press): Stroke {
  return {
    move() {},
    end() {
      const colour = easel.colourAt(point);
      if (!colour) return;
      chooseColour(easel, colour);
      kit.tool.value = beforePicker;
    },
  };
}

/** In the order of the tool box. */
export const tools: Readonly<Record<ToolName, { icon: LucideIcon; use: Tool }>> = {
  select: { icon: MousePointer2, use: select },
  reshape: { icon: Spline, use: reshape },
  brush: { icon: Brush, use: brush },
  eraser: { icon: Eraser, use: eraser },
  fill: { icon: PaintBucket, use: fill },
  shape: { icon: Shapes, use: shape },
  line: { icon: Slash, use: line },
  text: { icon: Type, use: text },
  picker: { icon: Pipette, use: picker },
};

export function takeUp(easel: Easel, tool: ToolName): void {
  if (kit.tool.value !== 'picker') beforePicker = kit.tool.value;
  kit.tool.value = tool;
  if (tool === 'picker') return;
  kit.well.value = 'colour';
  // Words that were just typed stay in hand, to be moved and sized.
  const kept = easel.selection.value.filter((item) => item.parent === easel.layer && !item.isEmpty());
  easel.select(tool === 'select' ? kept : []);
}
