import * as z from 'zod';
import { jsonIn } from '../json.ts';
import type { Comment, Control, Project } from '../model.ts';
import { nameGiver } from '../names.ts';
import type { Repairs } from '../repairs.ts';
import { COMMENT_LENGTH, pieces } from './comment-length.ts';

// What we add to a project travels in a stage comment, because Scratch drops extra files and fields when it saves.
// These two lines mark the comment in every saved file, so they are part of the format and are never translated.
const HEADING = 'Blockstage settings. Please keep this comment.\n';
const CONTINUED = 'Blockstage settings, continued.\n';

const VERSION = 1;

const caption = z.string().optional();
const control: z.ZodType<Control> = z.discriminatedUnion('style', [
  z.object({ style: z.enum(['text-field', 'checkbox']), caption }),
  z.object({ style: z.literal('label'), caption, font: z.string().optional(), colour: z.string().optional() }),
  z.object({ style: z.literal('bar'), caption, colour: z.string().optional() }),
  z.object({ style: z.literal('dropdown'), caption, options: z.array(z.string()) }),
  z.object({ style: z.literal('steps'), caption, steps: z.array(z.string()) }),
]);

const settings = z.object({
  version: z.literal(VERSION),
  student: z.string().optional(),
  assignment: z.string().optional(),
  controls: z.array(z.object({ monitor: z.string(), sprite: z.string().optional(), control })).default([]),
});

const newerSettings = z.object({ version: z.number().gt(VERSION) });

/** Moves the settings out of the stage's comments and into the project. Any that cannot be read stay as comments. */
export function liftSettings(project: Project, repairs: Repairs): Project {
  const { comments } = project.stage;
  let lifted = project;
  for (const [index, first] of comments.entries()) {
    if (!first.text.startsWith(HEADING)) continue;
    const parts = [first, ...continuations(comments.slice(index + 1))];
    const json = jsonIn(parts.map(({ text }) => text.slice(text.indexOf('\n') + 1)).join(''));
    const { data } = settings.safeParse(json);
    if (data) lifted = applySettings(lifted, data, parts);
    else repairs.add(newerSettings.safeParse(json).success ? 'newer-settings' : 'damaged-settings');
  }
  return lifted;
}

function continuations(following: readonly Comment[]): Comment[] {
  const end = following.findIndex(({ text }) => !text.startsWith(CONTINUED));
  return following.slice(0, end < 0 ? undefined : end);
}

function applySettings(project: Project, found: z.infer<typeof settings>, parts: readonly Comment[]): Project {
  const { student, assignment, controls } = found;
  return {
    ...project,
    stage: { ...project.stage, comments: project.stage.comments.filter((comment) => !parts.includes(comment)) },
    monitors: project.monitors.map((monitor) => {
      const matches = controls.filter((each) => each.monitor === monitor.id);
      // Copies of a sprite can share a variable's id. The name only settles that, since Scratch may have renamed it.
      const match = matches.find((each) => each.sprite === spriteName(project, monitor.spriteId)) ?? matches[0];
      return match ? { ...monitor, control: match.control } : monitor;
    }),
    ...(student !== undefined && { student }),
    ...(assignment !== undefined && { assignment }),
  };
}

function spriteName(project: Project, spriteId: string | undefined): string | undefined {
  return project.sprites.find(({ id }) => id === spriteId)?.name;
}

/** The stage comments that carry the project's settings: none without any, and more than one only if they are long. */
export function settingsComments(project: Project): Comment[] {
  const { student, assignment } = project;
  const controls = project.monitors
    .filter((monitor) => monitor.control)
    .map((monitor) => ({
      monitor: monitor.id,
      sprite: spriteName(project, monitor.spriteId),
      control: monitor.control,
    }));
  if (student === undefined && assignment === undefined && controls.length === 0) return [];

  const json = JSON.stringify(settings.parse({ version: VERSION, student, assignment, controls }));
  const giveId = nameGiver(project.stage.comments.map(({ id }) => id));
  return pieces(json, COMMENT_LENGTH - HEADING.length).map((piece, index) => {
    const id = giveId('blockstage-settings');
    const text = (index === 0 ? HEADING : CONTINUED) + piece;
    return { id, text, x: 0, y: -60 - 40 * index, width: 360, height: 200, minimized: true };
  });
}
