import { load } from '../../engine/index.ts';
import { createMedia } from '../../media/index.ts';
import { setTranslations, type Translations } from '../../messages/index.ts';
import { decodeText, readProject } from '../../project/index.ts';
import { createStage, make } from '../../stage/index.ts';
import { decodeMp3 } from '../../web-host/index.ts';
import { unstow } from '../cargo.ts';
import { wording } from '../messages.ts';
import { button } from './buttons.ts';
import './player.css';

const notice = document.getElementById('notice')!;

function fail(error: unknown): void {
  notice.textContent = wording('failed', { cause: error instanceof Error ? error.message : String(error) });
  notice.hidden = false;
}

function toggleFullScreen(): void {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

async function open(): Promise<void> {
  setTranslations(JSON.parse(decodeText(unstow('translations.json'))) as Translations);
  const media = await createMedia({ read: async (file) => unstow(file), decodeMp3 });
  const { project } = readProject(unstow('project.sb3'));
  const [seed] = crypto.getRandomValues(new Int32Array(1));
  const runtime = await load(project, { media, mode: 'fast', seed });
  const stage = await createStage({ onFault: fail });
  stage.show(runtime);

  const cover = button('play', go);
  function go(): void {
    cover.remove();
    notice.hidden = true;
    runtime.greenFlag();
    stage.focus();
  }

  const bar = make(
    'header',
    {},
    button('go', go),
    button('stop', () => runtime.stopAll()),
    make('h1', {}, document.title),
  );
  if (document.fullscreenEnabled) bar.append(button('full-screen', toggleFullScreen));
  document.body.append(make('main', {}, bar, make('section', {}, stage.element, cover)));
  notice.hidden = true;
  cover.focus();
}

open().catch(fail);
