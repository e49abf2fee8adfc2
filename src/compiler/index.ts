export { choose, constant, literal, stored, type Code, type Parts } from './code.ts';
export { liveCompiler, wholeCompiler } from './compiler.ts';
export * from './declaration.ts';
export type { Emitter, ListNames } from './emitter.ts';
export * from './inputs.ts';
export { signatureOf } from './procedures.ts';
