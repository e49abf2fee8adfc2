export { loadFonts } from './lettering.ts';
export { PaintEditor } from './paint-editor.tsx';
