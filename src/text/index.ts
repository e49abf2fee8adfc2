export type { TextFiles } from './folder/files.ts';
export { MANIFEST, SCRIPTS_ENDING } from './folder/manifest.ts';
export { readTextProject } from './folder/read.ts';
export { writeTextProject } from './folder/write.ts';
export { printYaml, YamlFile } from './folder/yaml.ts';
export { suggesting } from './mistake.ts';
export { namesUsed } from './scripts/names-used.ts';
export { parseScripts, printScripts } from './scripts/target-text.ts';
