import type { VNode } from 'preact';
import { Dialogs, language, Loading, takesFiles, Toasts, useLoaded } from '../ui/index.ts';
import { openFile } from './files/open.tsx';
import { HomePage } from './home/home-page.tsx';
import { isOpening, page } from './state/page.ts';
import { isStudio, studioParts } from './state/studio.ts';
import './app.css';

export function App(): VNode {
  // Blockly and PixiJS are large, so the home page does not wait for them.
  const editor = useLoaded(() => import('./editor-page.tsx'), []);
  const EditorPage = editor.value?.EditorPage;
  const Home = isStudio ? (studioParts.value?.Home ?? Loading) : HomePage;
  const drop = takesFiles(([file]) => file && openFile(file));
  return (
    <>
      <div key={language.value} class="app" aria-busy={isOpening.value} {...drop}>
        {page.value === 'starting' && <Loading />}
        {page.value === 'home' && <Home />}
        {page.value === 'editor' && (EditorPage ? <EditorPage /> : <Loading error={editor.error} />)}
      </div>
      <Dialogs />
      <Toasts />
    </>
  );
}
