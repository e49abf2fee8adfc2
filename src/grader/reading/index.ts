export { paintedWords } from './painted-words.ts';
export { createWordReader, type ReaderFile, type WordReader } from './word-reader.ts';
