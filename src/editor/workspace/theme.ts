import * as Blockly from 'blockly/core';
import { categories } from '../../../blocks/index.ts';
import { specsOf } from './vocabulary.ts';

export const LITERAL_STYLE = 'literal';
export const UNKNOWN_STYLE = 'unknown';
export const PROTOTYPE_STYLE = 'prototype';

export const BLOCK_FONT = { family: "'Nunito Variable', system-ui, sans-serif", weight: '800', size: 12 };

type Colours = readonly [face: string, menus: string, outline: string];

/** Mixes a `#rrggbb` with white or black. */
function mixed(colour: string, other: string, share: number): string {
  return Blockly.utils.colour.blend(other, colour, share) ?? colour;
}

function createTheme(name: string, adjust: (colours: Colours) => Colours): Blockly.Theme {
  const style = (...colours: Colours): Partial<Blockly.Theme.BlockStyle> => {
    const [colourPrimary, colourSecondary, colourTertiary] = adjust(colours);
    return { colourPrimary, colourSecondary, colourTertiary };
  };
  const myBlocks = categories.find((category) => specsOf(category).some(({ facts }) => facts.custom))!;
  const [, menus, outline] = myBlocks.colours;
  return Blockly.Theme.defineTheme(name, {
    name,
    blockStyles: {
      ...Object.fromEntries(categories.map(({ id, colours }) => [id, style(...colours)])),
      [LITERAL_STYLE]: style('#ffffff', '#ffffff', '#c8c8d8'),
      [UNKNOWN_STYLE]: style('#8d8fa3', '#7d7f94', '#696b80'),
      [PROTOTYPE_STYLE]: style(menus, menus, outline),
    },
    componentStyles: { insertionMarkerOpacity: 0.2 },
    fontStyle: BLOCK_FONT,
  });
}

const usual = createTheme('blockstage', (colours) => colours);
const contrast = createTheme('blockstage-contrast', ([face, , outline]) => [
  mixed(face, '#ffffff', 0.5),
  mixed(face, '#ffffff', 0.75),
  mixed(outline, '#000000', 0.45),
]);

/** The blocks' colours for the page's theme. The colours around them are in workspace.css. */
export function blockTheme(page: string): Blockly.Theme {
  return page === 'contrast' ? contrast : usual;
}
