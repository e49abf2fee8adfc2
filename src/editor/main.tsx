import { render } from 'preact';
import { startLanguage, startTheme } from '../ui/index.ts';
import { startAddress } from './address.ts';
import { App } from './app.tsx';
import { startOffline } from './offline/updates.ts';
import { isStudio } from './state/studio.ts';
import { startAutosave } from './storage/autosave.ts';

startTheme();
startOffline();
void startLanguage().then(() => {
  render(<App />, document.querySelector('#app')!);
  startAutosave();
  return isStudio ? import('./studio/start.tsx').then(({ startStudio }) => startStudio()) : startAddress();
});
