import { projectOf } from '../../tests/support/projects.ts';

const WARP = ':: run without screen refresh';
const DART = '<svg viewBox="0 0 24 24"><path d="M0 0L24 12L0 24L6 12z" fill="#392"/></svg>';

/** Clones that fly about. Each tests every frame whether it touches any other, or else a post, and turns if it does. */
export function flyingClones(count: number, touched: 'Dart' | 'Post') {
  const scripts = `when flag clicked
hide
hatch

define hatch ${WARP}
repeat (${count})
create clone of (myself v)
end

when I start as a clone
go to (random position v)
point in direction (pick random (1) to (360))
show
forever
move (3) steps
if on edge, bounce
if <touching (${touched} v)?> then
change [hits v] by (1)
turn right (pick random (-20) to (20)) degrees
end
end`;
  return projectOf({ Dart: { scripts, costumes: ['dart.svg'] }, Post: '' }, {}, { 'dart.svg': DART });
}

/** Fills a list, rewrites and sums it, and searches it a few times. */
export function longList(length: number) {
  return projectOf(`when flag clicked
work

define work ${WARP}
repeat (${length})
add (pick random (1) to (1000)) to [numbers v]
end
set [i v] to (0)
repeat (${length})
change [i v] by (1)
replace item (i) of [numbers v] with ((item (i) of [numbers v]) * (2))
change [sum v] by (item (i) of [numbers v])
end
repeat (5)
change [sum v] by (item # of (-1) in [numbers v])
end`);
}

/** Scripts of ten blocks each, in one sprite. */
export function manyBlocks(count: number) {
  const script = (index: number) => `when flag clicked
set [v${index} v] to (pick random (1) to (${index}))
repeat (3)
if <(v${index}) > (x position)> then
change x by (1)
end
change [v${index} v] by (1)
end
turn right (1) degrees`;
  return projectOf(Array.from({ length: count / 10 }, (_, index) => script(index)).join('\n\n'));
}

/** Makes and deletes clones, talks, draws and passes a message on, without end. */
export function endlessGame() {
  const scripts = `when flag clicked
pen down
broadcast (tick v)

when I receive [tick v]
move (7) steps
turn right (1.37) degrees
if on edge, bounce
say (timer)
broadcast (tock v)

when I receive [tock v]
if <(is clone) = (0)> then
create clone of (myself v)
end
wait (0) seconds
broadcast (tick v)

when I start as a clone
set [is clone v] to (1)
set size to (pick random (30) to (150.5)) %
if <touching (Dart v)?> then
change [hits v] by (1)
end
delete this clone`;
  return projectOf(
    { Dart: { scripts, costumes: ['dart.svg'], variables: { 'is clone': 0 } } },
    {},
    { 'dart.svg': DART },
  );
}

const withoutRefresh = (blocks: string) => `when flag clicked\nspin\n\ndefine spin ${WARP}\n${blocks}`;
const endless = (blocks: string, setUp = '') => withoutRefresh(`${setUp}forever\n${blocks}\nend`);
const CLONING = 'forever\ncreate clone of (myself v)\nend';

/** Scripts that would hang Scratch or use up its memory. */
export const RUNAWAYS: Readonly<Record<string, string>> = {
  counting: endless('change [count v] by (1)'),
  bouncing: endless('move (7) steps\nturn right (1.3) degrees\nif on edge, bounce'),
  'pen lines': endless('go to (random position v)', 'pen down\n'),
  stamps: endless('go to (random position v)\nstamp'),
  recursion: withoutRefresh('spin\nspin'),
  'clone bomb': `when flag clicked\n${CLONING}\n\nwhen I start as a clone\n${CLONING}`,
  'growing list': endless('add (join [item] (length of [items v])) to [items v]'),
  'growing text': endless('set [text v] to (join (text) [a])'),
};
