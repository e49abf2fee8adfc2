import { effect } from '@preact/signals';
import { render, type VNode } from 'preact';
import { loadShelf } from '../shelf/index.ts';
import { Dialogs, Toasts } from '../ui/index.ts';
import { ClassPage } from './class/class-page.tsx';
import { text } from './messages.ts';
import { StartPage } from './start/start-page.tsx';
import { followAddress, shown } from './state/shown.ts';
import './teacher.css';

function App(): VNode {
  const open = shown.value;
  return (
    <>
      <header class="teacher-bar">
        <a href="./" class="teacher-brand">
          <img src="logo.svg" alt="" />
          {text('blockstage')}
        </a>
        <a href="#">{text('teachers')}</a>
      </header>
      {open ? <ClassPage key={open.card.id} open={open} /> : <StartPage />}
      <Dialogs />
      <Toasts />
    </>
  );
}

await loadShelf();
render(<App />, document.querySelector('#app')!);
effect(() => void (document.title = `${shown.value?.task.title ?? text('teachers')} · ${text('blockstage')}`));
addEventListener('hashchange', () => void followAddress());
void followAddress();
