export { makeSound } from './maker-dialog.tsx';
export { recordSound } from './record-dialog.tsx';
export { SoundEditor } from './sound-editor.tsx';
