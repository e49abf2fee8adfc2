export { paintedWords, type WordReader } from './painted-words.ts';
