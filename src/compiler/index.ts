export { choose, constant, literal, type Code, type Operand, type ValueType } from './code.ts';
export { liveCompiler, wholeCompiler } from './compiler.ts';
export * from './declaration.ts';
export type { Emitter } from './emitter.ts';
export * from './inputs.ts';
export { signatureOf } from './procedures.ts';
