export { webHost } from './web-host.ts';
