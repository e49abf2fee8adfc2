export { decodeMp3 } from './mp3.ts';
export { webHost } from './web-host.ts';
