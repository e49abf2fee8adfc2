export { linkTo, loadShelf, receiveLink, shelve, unshelve } from './shelf.ts';
