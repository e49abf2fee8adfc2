export { paintedWords } from './painted-words.ts';
export { createWordReader, readerFiles, type ReaderFile, type WordReader } from './word-reader.ts';
