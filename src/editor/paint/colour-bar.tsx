import type { VNode } from 'preact';
import { ChoiceRow } from './choice-row.tsx';
import { chooseColour } from './colouring.ts';
import type { Easel } from './easel.ts';
import { INK, kit } from './kit.ts';
import { text } from './messages.ts';

const NONE = 'none';

/** Each hue light, plain and dark. */
const HUES = {
  red: ['#ffa8a8', '#f03e3e', '#a61e2b'],
  orange: ['#ffd3a8', '#ff8c1a', '#c25400'],
  yellow: ['#fff3a3', '#ffd21f', '#c99700'],
  green: ['#b8f0a8', '#40c057', '#1f7a36'],
  teal: ['#a5f0e6', '#14b8b0', '#0b7078'],
  blue: ['#aedcff', '#2f8cf5', '#1a4aa8'],
  purple: ['#d7c5ff', '#8a5cf6', '#5228ad'],
  pink: ['#ffc9e6', '#f75fb0', '#ad2470'],
  brown: ['#e8bc94', '#a86a3d', '#5e3820'],
  grey: ['#dcdee6', '#9295a6', INK],
};
const SHADES = ['light', 'plain', 'dark'];

/** All the colours that are tried while the mixer is open make one step to undo. */
let mixings = 0;

function namedSwatches(): Map<string, string> {
  const hues = Object.entries(HUES).flatMap(([hue, colours]) =>
    colours.map((colour, index) => [colour, text('swatch', { hue, shade: SHADES[index]! })] as const),
  );
  return new Map([...hues, ['#ffffff', text('white')], ['#000000', text('black')], [NONE, text('no-colour')]]);
}

function Dab({ colour, isRing = false }: { colour: string | undefined; isRing?: boolean }): VNode {
  return <span class="paint-dab" data-none={!colour} data-ring={isRing} style={{ '--dab': colour }} />;
}

/** The two colours in hand, and the colours to choose from. */
export function ColourBar({ easel }: { easel: Easel }): VNode {
  const swatches = namedSwatches();
  const chosen = kit[kit.well.value].value;
  return (
    <>
      <ChoiceRow
        class="wells"
        label={text('wells')}
        values={['colour', 'outline'] as const}
        chosen={kit.well.value}
        nameOf={(well) => text(`well-${well}`)}
        faceOf={(well) => [
          <Dab key="dab" colour={kit[well].value} isRing={well === 'outline'} />,
          text(`well-${well}`),
        ]}
        onChoose={(well) => (kit.well.value = well)}
      />
      <ChoiceRow
        class="paint-swatches"
        label={text('swatches')}
        values={[...swatches.keys()]}
        chosen={chosen ?? NONE}
        nameOf={(colour) => swatches.get(colour)!}
        faceOf={(colour) => <Dab colour={colour === NONE ? undefined : colour} />}
        onChoose={(colour) => chooseColour(easel, colour === NONE ? undefined : colour)}
      />
      <input
        class="paint-mixer"
        type="color"
        title={text('any-colour')}
        aria-label={text('any-colour')}
        value={chosen ?? '#ffffff'}
        onClick={() => mixings++}
        onInput={(event) => chooseColour(easel, event.currentTarget.value, `mix ${mixings}`)}
      />
    </>
  );
}
