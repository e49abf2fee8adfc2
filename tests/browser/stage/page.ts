// A bare page around one stage. Tests reach these through `window`.
import { load, screenshot } from '../../../src/engine/index.ts';
import { createMedia, fromBase64, toBase64 } from '../../../src/media/index.ts';
import { readProject } from '../../../src/project/index.ts';
import { createStage } from '../../../src/stage/index.ts';
import { playDrum } from '../../../src/stage/sound/drums.ts';
import { playNote } from '../../../src/stage/sound/instruments.ts';
import { webHost } from '../../../src/web-host/index.ts';

const edits = [];

function editorOf(runtime) {
  const noting =
    (name) =>
    (...details) =>
      void edits.push([name, ...details]);
  const nameOf = (id) => runtime.project.sprites.find((sprite) => sprite.id === id).name;
  return {
    pickSprite: (id) => noting('pick')(nameOf(id)),
    moveSprite: (id, x, y) => noting('move')(nameOf(id), x, y),
    setUpMonitor: () => noting('set-up')(),
    changeMonitor(id, change) {
      noting('change')(change);
      const monitors = runtime.project.monitors.map((each) => (each.id === id ? { ...each, ...change } : each));
      runtime.update({ ...runtime.project, monitors });
    },
  };
}

const ready = Promise.all([createMedia(webHost), createStage()]);

async function show(sb3, { editing = false, paused = false, width = 480 } = {}) {
  const [media, stage] = await ready;
  const runtime = await load(readProject(fromBase64(sb3)).project, { media, mode: editing ? 'live' : 'fast' });
  const holder = document.getElementById('holder');
  holder.style.width = `${width}px`;
  holder.append(stage.element);
  edits.length = 0;
  stage.editing = editing ? editorOf(runtime) : undefined;
  stage.paused = paused;
  stage.show(runtime);
  stage.focus();
  Object.assign(window, { media, stage, runtime });
}

async function passFrames(count) {
  const last = window.runtime.clock.frame + count;
  while (window.runtime.clock.frame < last) await new Promise(requestAnimationFrame);
}

function variable(name) {
  return [...window.runtime.stage.variables.values()].find((cell) => cell.name === name).value;
}

function drawInWorker(base64) {
  const worker = new Worker(new URL('worker.ts', import.meta.url), { type: 'module' });
  worker.postMessage(fromBase64(base64));
  return new Promise((resolve) => worker.addEventListener('message', ({ data }) => resolve(data)));
}

document.querySelector('button').addEventListener('click', () => window.runtime.greenFlag());
Object.assign(window, { show, passFrames, variable, edits, screenshot, drawInWorker, playNote, playDrum, toBase64 });
