import * as Blockly from 'blockly/core';
import { categories } from '../../../blocks/index.ts';
import { specsOf } from './vocabulary.ts';

export const LITERAL_STYLE = 'literal';
export const UNKNOWN_STYLE = 'unknown';
export const PROTOTYPE_STYLE = 'prototype';

export const BLOCK_FONT = { family: "'Nunito Variable', system-ui, sans-serif", weight: '800', size: 12 };

function style(
  colourPrimary: string,
  colourSecondary: string,
  colourTertiary: string,
): Partial<Blockly.Theme.BlockStyle> {
  return { colourPrimary, colourSecondary, colourTertiary };
}

export function createTheme(): Blockly.Theme {
  const myBlocks = categories.find((category) => specsOf(category).some(({ facts }) => facts.custom))!;
  const [, menus, outline] = myBlocks.colours;
  return Blockly.Theme.defineTheme('blockstage', {
    name: 'blockstage',
    blockStyles: {
      ...Object.fromEntries(categories.map(({ id, colours }) => [id, style(...colours)])),
      [LITERAL_STYLE]: style('#ffffff', '#ffffff', '#c8c8d8'),
      [UNKNOWN_STYLE]: style('#8d8fa3', '#7d7f94', '#696b80'),
      [PROTOTYPE_STYLE]: style(menus, menus, outline),
    },
    componentStyles: {
      workspaceBackgroundColour: '#fbfbfe',
      flyoutBackgroundColour: '#f5f5fb',
      flyoutOpacity: 1,
      flyoutForegroundColour: '#23204a',
      scrollbarColour: '#c3c3db',
      scrollbarOpacity: 0.8,
      insertionMarkerOpacity: 0.2,
    },
    fontStyle: BLOCK_FONT,
  });
}
