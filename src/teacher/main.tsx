import { effect } from '@preact/signals';
import { render, type FunctionComponent, type VNode } from 'preact';
import { loadShelf } from '../shelf/index.ts';
import {
  Dialogs,
  explain,
  LanguageButton,
  startLanguage,
  startTheme,
  ThemeButton,
  toast,
  Toasts,
} from '../ui/index.ts';
import { ClassPage } from './class/class-page.tsx';
import { text } from './messages.ts';
import { StartPage } from './start/start-page.tsx';
import { followAddress, shown } from './state/shown.ts';
import { storageError, unsaved } from './state/storage.ts';
import './teacher.css';

function PageHere(): VNode {
  const open = shown.value;
  return open ? <ClassPage key={open.card.id} open={open} /> : <StartPage />;
}

function App({ Page }: { Page: FunctionComponent }): VNode {
  return (
    <>
      <header class="teacher-bar">
        <a href="./" class="teacher-brand">
          <img src="logo.svg" alt="" />
          {text('blockstage')}
        </a>
        <a href="#">{text('teachers')}</a>
        <span class="spacer" />
        <a href="credits.html" target="_blank" class="credits">
          {text('credits')}
        </a>
        <ThemeButton />
        <LanguageButton />
      </header>
      {storageError.value !== undefined && (
        <p class="notice not-kept" role="alert">
          {text('not-kept', { cause: explain(storageError.value) })}
        </p>
      )}
      <Page />
      <Dialogs />
      <Toasts />
    </>
  );
}

async function startHere(): Promise<void> {
  await loadShelf((problem) => toast(problem.message));
  render(<App Page={PageHere} />, document.querySelector('#app')!);
  effect(() => void (document.title = `${shown.value?.assignment.title ?? text('teachers')} · ${text('blockstage')}`));
  addEventListener('hashchange', () => void followAddress());
  addEventListener('beforeunload', (event) => unsaved.value > 0 && event.preventDefault());
  addEventListener('pagehide', () => shown.value?.cancel());
  void followAddress();
}

async function startInStudio(): Promise<void> {
  const { startStudio } = await import('./studio/start.tsx');
  render(<App Page={await startStudio()} />, document.querySelector('#app')!);
}

startTheme();
// A studio marks the page that it serves.
void startLanguage().then(document.documentElement.hasAttribute('data-studio') ? startInStudio : startHere);
