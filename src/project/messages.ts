import { defineMessages } from '../messages/index.ts';

export const say = defineMessages('project', {
  empty: 'The file is empty.',
  'not-a-zip': 'This is not a Scratch project: an .sb3 or .sb2 file is a zip archive, and this is not one.',
  'web-page': 'This is a web page, not a Scratch project. In Scratch, choose File, then "Save to your computer".',
  'scratch-1': 'This is a Scratch 1.4 project. Open it in Scratch and save it as .sb3 first.',
  'damaged-zip': 'The file is damaged or incomplete. Save or download it again.',
  'locked-zip': 'The file is protected by a password.',
  'no-project': 'This is not a Scratch project: the archive holds no project.json.',
  'zipped-project': 'This is a zip archive with a project inside it. Unzip it and open {name}.',
  'is-a-sprite': 'This is a single sprite, not a whole project. Add it to a project as a sprite.',
  'is-a-project': 'This is a whole project, not a single sprite.',
  'no-sprite': 'This is not a Scratch sprite: it holds no sprite.json that describes one.',
  'bad-json': 'The program in this file is damaged: it is not valid JSON.',
  'no-targets': 'This is not a Scratch project: it has no stage and no sprites.',

  'limit-fileBytes': 'The file is larger than the limit of {most} MB.',
  'limit-unpackedBytes': 'The project unpacks to more than the limit of {most} MB.',
  'limit-programBytes': 'The scripts and lists take more than the limit of {most} MB.',
  'limit-entries': 'The project holds more than the limit of {most, number} files.',
  'limit-sprites': 'The project has more than the limit of {most, number} sprites.',
  'limit-blocks': 'The project has more than the limit of {most, number} blocks.',
  'limit-nesting': 'The project nests deeper than the limit of {most, number} levels.',

  'wrong-type': '{owner}: "{key}" could not be read, so it was reset.',
  'missing-block': '{owner}: a script pointed to a block that is missing or damaged, so it ends there.',
  'repeated-block': '{owner}: a block was joined in two places, or in a circle. The second join was cut.',
  'stray-blocks': '{owner}: some blocks belonged to no script. They are now loose on the workspace.',
  'stray-comment': '{owner}: a comment was pinned to a block that is gone. It is now loose on the workspace.',
  'stray-monitor': 'A monitor belonged to the sprite "{sprite}", which is gone, so it was left out.',
  'missing-asset': '{owner}: the file for "{name}" is missing or damaged.',
  'old-block': '{owner}: the Scratch 2 block "{block}" no longer exists. It is shown, and does nothing.',
  'no-costume': '{owner} had no costume, so it was given an empty one.',
  'no-stage': 'The project had no stage, so it was given an empty one.',
  'same-name': 'The name "{name}" was used twice, so the second is now "{renamed}".',
  'newer-settings':
    'This project was saved by a newer Blockstage. Its stage controls, student and assignment are kept in the file, but need that release to be used.',
  'damaged-settings':
    'The comment that holds this project’s Blockstage settings could not be read. It is kept as it is.',
  'more-repairs': '{count, plural, one {# more repair was} other {# more repairs were}} made.',
});
