export * from './role.ts';
export * from './sprite-roles.ts';
export * from './touched.ts';
export * from './variable-roles.ts';
export * from './places.ts';
export * from './blind-spots.ts';
