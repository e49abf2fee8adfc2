import { projectOf } from './projects.ts';

const WARP = ':: run without screen refresh';

/** Makes `text` 131,072 letters long, each of two bytes. */
const LONG_TEXT = 'set [text v] to [ж]\nrepeat (17)\nset [text v] to (join (text) (text))\nend';
/** Another such text, which shares no memory with the first once it has been read. */
const ANOTHER = '(join (text) (pick random (1) to (99999)))';

const numbered = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index));

const atOnce = (blocks: string) => `when flag clicked\nbegin\n\ndefine begin ${WARP}\n${blocks}\n\n`;
const CLONES = 'repeat (300)\ncreate clone of (myself v)\nend';

const diving = (option: string) =>
  `${atOnce(`${LONG_TEXT}\nbroadcast (go v)`)}when I receive [go v]\ndive []

define dive (words) ${option}\nset [first v] to (letter (1) of (words))\ndive ${ANOTHER}`;

/** Games that stay within the limits on each text, list and count, and would still need gigabytes. */
export const GREEDY = {
  'a list of long texts': () =>
    projectOf(
      atOnce(
        `${LONG_TEXT}\nforever\nadd ${ANOTHER} to [bag v]\nset [first v] to (letter (1) of (item [last] of [bag v]))\nend`,
      ),
    ),
  'many full lists': () =>
    projectOf(atOnce(`repeat (200000)\n${numbered(400, (index) => `add (0.5) to [bag${index} v]`).join('\n')}\nend`)),
  'many variables with long texts': () =>
    projectOf(
      atOnce(
        `${LONG_TEXT}\nrepeat (6)\nset [text v] to (join (text) (text))\nend
${numbered(200, (index) => `set [copy${index} v] to ${ANOTHER}`).join('\n')}`,
      ),
    ),
  'clones with a full list each': () =>
    projectOf({
      Sprite1: { lists: { own: [] }, scripts: atOnce(`repeat (200000)\nadd [ab] to [own v]\nend\n${CLONES}`) },
    }),
  'clones with a long text each': () =>
    projectOf({
      Sprite1: {
        variables: { own: 0 },
        scripts: `${atOnce(`${LONG_TEXT}\nrepeat (6)\nset [text v] to (join (text) (text))\nend\n${CLONES}`)}
when I start as a clone\nset [own v] to ${ANOTHER}\nset [first v] to (letter (1) of (own))`,
      },
    }),
  'recursion with long texts': () => projectOf(diving('')),
  'the same without screen refresh': () => projectOf(diving(WARP)),
  'recursion with many arguments': () => {
    const call = `dive ${numbered(300, () => '(0.5)').join(' ')}`;
    const names = numbered(300, (index) => `(a${index})`).join(' ');
    return projectOf(`when flag clicked\n${call}\n\ndefine dive ${names} ${WARP}\n${call}`);
  },
  'scripts that all wait for each other': () =>
    projectOf(
      atOnce(`${CLONES}\nbroadcast (ask v)`) +
        numbered(
          4,
          () => 'when I receive [ask v]\nbroadcast (work v) and wait\n\nwhen I receive [work v]\nwait (9) seconds',
        ).join('\n\n'),
    ),
  'questions that nobody answers': () =>
    projectOf(
      `${atOnce(`${LONG_TEXT}\nbroadcast (go v)`)}when I receive [go v]\nforever\nbroadcast (ask v)\nend

when I receive [ask v]\nask ${ANOTHER} and wait`,
    ),
};
