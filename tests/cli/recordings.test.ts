import { expect, test } from 'vitest';
import { readRecording } from '../../src/cli/recording.ts';

const PLAIN = '[\n{"frame": 10, "key": "left arrow", "down": true},\n{"frame": 30, "answer": "Zoë"}\n]';
const WANTED = [
  { frame: 10, key: 'left arrow', down: true },
  { frame: 30, answer: 'Zoë' },
];

test.each([
  ['as it is', Buffer.from(PLAIN)],
  ['with a byte order mark and CRLF', Buffer.from(`\ufeff${PLAIN.replaceAll('\n', '\r\n')}`)],
  ['as UTF-16', Buffer.from(`\ufeff${PLAIN}`, 'utf16le')],
  ['as Windows-1252', Buffer.from(PLAIN, 'latin1')],
  ['with curly quotes', Buffer.from(PLAIN.replaceAll(/"([^"]*)"/g, '“$1”'))],
  ['between a chat window’s fences', Buffer.from(`\`\`\`json\n${PLAIN}\n\`\`\`\n`)],
  ['with a hard space in a key', Buffer.from(PLAIN.replace('left arrow', 'left\u00a0arrow'))],
  ['with a key in capitals', Buffer.from(PLAIN.replace('left arrow', 'Left Arrow'))],
])('a recording is read %s', (_, bytes) => {
  expect(readRecording(bytes)).toEqual(WANTED);
});

test.each([
  ['{"frame": 1}', /is a JSON list/],
  ['[\n{"frame": 1,}]', /not valid JSON.*line 2/],
  ['[{"frame": 1, "answer": "a"}, {"frame": 2}]', /Entry 2: It needs exactly one of/],
  ['[{"frame": 1, "key": "a", "dwon": true}]', /"dwon" does not belong/],
  ['[{"frame": 1, "key": "shift", "down": true}]', /"key" must be one character/],
  ['[{"frame": 1.5, "answer": "a"}]', /"frame" must be a whole number/],
  ['[{"frame": 1, "mouse": [1]}]', /"mouse" must be two numbers/],
])('%j is refused with its cause', (text, cause) => {
  expect(() => readRecording(Buffer.from(text))).toThrow(cause);
});
