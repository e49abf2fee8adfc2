import { defineMessages } from '../messages/index.ts';
import { wording } from './wording.ts';

export const text = wording(
  defineMessages('ui', {
    close: 'Close',
    cancel: 'Cancel',
    ok: 'OK',
    dismiss: 'Dismiss',
    loading: 'Loading…',
    failed: 'Something went wrong that is not your fault: {cause}',
  }),
);
