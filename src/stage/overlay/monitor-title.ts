import { categories, shownReporter } from '../../../blocks/index.ts';
import type { Monitor } from '../../project/index.ts';
import type { Runtime } from '../../runtime/index.ts';
import { wording } from '../messages.ts';

const blocks = new Map(
  categories.flatMap(({ groups, colours: [colour] }) => groups.flat().map((spec) => [spec.opcode, { spec, colour }])),
);

const UNKNOWN_COLOUR = '#8790a3';

/** The colour of the block that the monitor watches. */
export function colourOf({ opcode }: Monitor): string {
  return blocks.get(opcode)?.colour ?? UNKNOWN_COLOUR;
}

function reporterWording({ opcode, params }: Monitor): string {
  const spec = blocks.get(opcode)?.spec;
  return spec ? shownReporter(spec, params) : opcode;
}

/** What a monitor is called: its caption, or else its variable, list or reporter, after the sprite that owns it. */
export function titleOf(monitor: Monitor, { monitors }: Runtime): string {
  if (monitor.control?.caption) return monitor.control.caption;
  const name = (monitors.cellOf(monitor) ?? monitors.listOf(monitor))?.name ?? reporterWording(monitor);
  const owner = monitors.ownerOf(monitor);
  return owner && !owner.isStage && !monitor.control ? wording('owned', { sprite: owner.name, name }) : name;
}
