export { browserDatabase } from './database.ts';
export { linkTo, loadShelf, receiveLink, shelve, unshelve } from './shelf.ts';
