export { browserDatabase } from './database.ts';
export { decodeMp3 } from './mp3.ts';
export { webHost } from './web-host.ts';
export { downloadReaderFile } from './reader-files.ts';
