import { render } from 'preact';
import '../ui/index.ts';
import { startAddress } from './address.ts';
import { App } from './app.tsx';
import { startAutosave } from './storage/autosave.ts';

render(<App />, document.querySelector('#app')!);
startAutosave();
void startAddress();
