export { bareProject, blankProject, mascotAssetIds } from './blank-project.ts';
export { catalogue } from './catalogue/index.ts';
export type { Category, LibraryItem } from './item.ts';
export { loadCostumes, loadPreviews, loadSound, loadSprite } from './load.ts';
export { mascotDrawings } from './mascot.ts';
export { categoryName } from './messages.ts';
export { nameOf } from './names.ts';
export { categoriesOf, search } from './search.ts';
