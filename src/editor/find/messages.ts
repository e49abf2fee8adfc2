import { defineMessages } from '../../messages/index.ts';
import { wording } from '../../ui/index.ts';

export const text = wording(
  defineMessages('editor.find', {
    search: 'Find in this project',
    stage: 'Stage',
    definition: 'Go to the definition',
    'find-calls': 'Find where it is used',
    'find-uses': 'Find where “{name}” is used',
    'find-receivers': 'Find who receives “{name}”',
    'find-senders': 'Find who sends “{name}”',
    words: '{count, plural, =0 {Nothing has those words.} one {Found in one place.} other {Found in # places.}}',
    scripts: '{count, plural, =0 {There are no scripts yet.} one {There is one script.} other {There are # scripts.}}',
    uses: '{count, plural, =0 {“{name}” is not used.} one {“{name}” is used in one place.} other {“{name}” is used in # places.}}',
    receivers: '{count, plural, =0 {No script receives} one {One script receives} other {# scripts receive}} “{name}”.',
    senders: '{count, plural, =0 {No block sends} one {One block sends} other {# blocks send}} “{name}”.',
    more: 'And {count} more.',
  }),
);
