export { linkTo, loadShelf, readLink, shelve, unshelve } from './shelf.ts';
