import {
  ArrowDown,
  ArrowDownToLine,
  ArrowUp,
  ArrowUpToLine,
  ChevronUp,
  Circle,
  CircleMinus,
  ClipboardPaste,
  Copy,
  Crosshair,
  FlipHorizontal2,
  FlipVertical2,
  GroupIcon,
  Heart,
  LayersIcon,
  Spline,
  Square,
  SquareDashed,
  Star,
  Trash2,
  Triangle,
  Ungroup,
  type LucideIcon,
} from 'lucide-preact';
import { h, type VNode } from 'preact';
import { FONT_NAMES } from '../../media/index.ts';
import { Menu } from '../../ui/index.ts';
import * as arranging from './arranging.ts';
import { ChoiceRow } from './choice-row.tsx';
import { chooseFont, chooseOutlineWidth } from './colouring.ts';
import type { Easel } from './easel.ts';
import { kit, visibleColour, type ShapeName, type ToolName } from './kit.ts';
import { faceFor } from './lettering.ts';
import { text } from './messages.ts';
import { Group, shapesOf } from './paper.ts';
import { deleteCorner, setCurved } from './tools/reshape.ts';

type Options = (props: { easel: Easel }) => VNode;

const SHAPE_ICONS: Readonly<Record<ShapeName, LucideIcon>> = {
  oval: Circle,
  rectangle: Square,
  triangle: Triangle,
  star: Star,
  heart: Heart,
};

interface ActionProps {
  name: Parameters<typeof text>[0];
  icon: LucideIcon;
  enabled?: boolean;
  run: () => void;
}

function Action({ name, icon: Icon, enabled = true, run }: ActionProps): VNode {
  return (
    <button type="button" class="tile" disabled={!enabled} onClick={run}>
      <Icon size={19} aria-hidden />
      {text(name)}
    </button>
  );
}

function Slider(props: { label: string; value: number; most: number; onSlide: (value: number) => void }): VNode {
  const { label, value, most, onSlide } = props;
  return (
    <label class="paint-slider">
      <span>{label}</span>
      <input
        type="range"
        aria-label={label}
        min={1}
        max={most}
        value={value}
        onInput={(event) => onSlide(event.currentTarget.valueAsNumber)}
      />
      <span aria-hidden>{Math.round(value)}</span>
    </label>
  );
}

function sizeOptions(size: 'brushSize' | 'eraserSize'): Options {
  return () => (
    <Slider label={text('size')} value={kit[size].value} most={80} onSlide={(value) => (kit[size].value = value)} />
  );
}

const OutlineWidth: Options = ({ easel }) => {
  const [first] = easel.selection.value;
  const outlined = shapesOf(easel.selection.value).find((shape) => shape.hasStroke());
  return (
    <Slider
      label={text('outline-width')}
      value={outlined?.strokeWidth ?? kit.outlineWidth.value}
      most={24}
      onSlide={(width) => chooseOutlineWidth(easel, width, `outline ${first?.id}`)}
    />
  );
};

const Layers: Options = ({ easel }) => {
  const selected = easel.selection.value;
  const disabled = selected.length === 0;
  const items = [
    { label: text('front'), icon: ArrowUpToLine, disabled, run: () => arranging.sendTo(easel, 'front') },
    { label: text('forward'), icon: ArrowUp, disabled, run: () => arranging.shiftLayer(easel, 'forward') },
    { label: text('backward'), icon: ArrowDown, disabled, run: () => arranging.shiftLayer(easel, 'backward') },
    { label: text('back'), icon: ArrowDownToLine, disabled, run: () => arranging.sendTo(easel, 'back') },
  ];
  const isGroup = selected.length === 1 && selected[0] instanceof Group;
  return (
    <>
      <Menu class="tile" items={items}>
        <LayersIcon size={19} aria-hidden />
        {text('layers')}
      </Menu>
      {isGroup ? (
        <Action name="ungroup" icon={Ungroup} run={() => arranging.ungroup(easel)} />
      ) : (
        <Action name="group" icon={GroupIcon} enabled={selected.length > 1} run={() => arranging.group(easel)} />
      )}
    </>
  );
};

const SelectOptions: Options = ({ easel }) => {
  const enabled = easel.selection.value.length > 0;
  const canPaste = arranging.clipboard.value.length > 0;
  return (
    <>
      <Action name="select-all" icon={SquareDashed} run={() => arranging.selectAll(easel)} />
      <Action name="copy" icon={Copy} enabled={enabled} run={() => arranging.copy(easel)} />
      <Action name="paste" icon={ClipboardPaste} enabled={canPaste} run={() => arranging.paste(easel)} />
      <Action name="remove" icon={Trash2} enabled={enabled} run={() => arranging.remove(easel)} />
      <hr />
      <Action name="flip-across" icon={FlipHorizontal2} run={() => arranging.flip(easel, 'across')} />
      <Action name="flip-down" icon={FlipVertical2} run={() => arranging.flip(easel, 'down')} />
      <Action name="centre" icon={Crosshair} run={() => arranging.centre(easel)} />
      {easel.sheet.value?.kind !== 'bitmap' && [<hr key="rule" />, <Layers key="layers" easel={easel} />]}
    </>
  );
};

const ReshapeOptions: Options = ({ easel }) => {
  if (easel.sheet.value?.kind === 'bitmap') return <p>{text('hint-reshape-bitmap')}</p>;
  if (easel.selection.value.length === 0) return <p>{text('hint-reshape')}</p>;
  const enabled = easel.corner.value !== undefined;
  return (
    <>
      <Action name="curved" icon={Spline} enabled={enabled} run={() => setCurved(easel, true)} />
      <Action name="pointed" icon={ChevronUp} enabled={enabled} run={() => setCurved(easel, false)} />
      <Action name="remove-dot" icon={CircleMinus} enabled={enabled} run={() => deleteCorner(easel)} />
      <hr />
      <OutlineWidth easel={easel} />
    </>
  );
};

const ShapeOptions: Options = ({ easel }) => (
  <>
    <ChoiceRow
      class="pills"
      label={text('shapes')}
      values={Object.keys(SHAPE_ICONS) as ShapeName[]}
      chosen={kit.shape.value}
      nameOf={(shape) => text(`shape-${shape}`)}
      faceOf={(shape) => h(SHAPE_ICONS[shape], { size: 24, fill: kit.colour.value ?? 'none', 'aria-hidden': true })}
      onChoose={(shape) => (kit.shape.value = shape)}
    />
    <hr />
    <OutlineWidth easel={easel} />
  </>
);

const FillOptions: Options = () => (
  <ChoiceRow
    class="pills"
    label={text('shadings')}
    values={['plain', 'ball', 'fade'] as const}
    chosen={kit.shading.value}
    nameOf={(shading) => text(`shading-${shading}`)}
    faceOf={(shading) => [
      <span key="dab" class="paint-dab" data-shading={shading} style={{ '--dab': visibleColour() }} />,
      text(`shading-${shading}`),
    ]}
    onChoose={(shading) => (kit.shading.value = shading)}
  />
);

const TextOptions: Options = ({ easel }) => (
  <ChoiceRow<string>
    class="pills"
    label={text('fonts')}
    values={FONT_NAMES}
    chosen={kit.font.value}
    nameOf={(font) => font}
    faceOf={(font) => <span style={{ font: `16px/1 ${faceFor(font)}` }}>{font}</span>}
    onChoose={(font) => chooseFont(easel, font)}
  />
);

const BrushOptions = sizeOptions('brushSize');

const OPTIONS: Readonly<Record<ToolName, Options>> = {
  select: SelectOptions,
  reshape: ReshapeOptions,
  brush: BrushOptions,
  eraser: sizeOptions('eraserSize'),
  fill: FillOptions,
  shape: ShapeOptions,
  line: BrushOptions,
  text: TextOptions,
  picker: () => <p>{text('hint-picker')}</p>,
};

/** What can be set or done with the tool in hand. */
export function OptionsBar({ easel }: { easel: Easel }): VNode {
  const Options = OPTIONS[kit.tool.value];
  return <Options easel={easel} />;
}
