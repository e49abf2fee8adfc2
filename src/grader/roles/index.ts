export * from './blind-spots.ts';
export * from './goal.ts';
export * from './role.ts';
export * from './spawned.ts';
export * from './sprite-roles.ts';
export * from './touched.ts';
export * from './variable-roles.ts';
