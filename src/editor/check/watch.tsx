import { effect, untracked } from '@preact/signals';
import type { Evidence } from '../../grader/index.ts';
import type { Project } from '../../project/index.ts';
import { ReplayView, Showing } from '../../replay/index.ts';
import { fullScreen, overStage, stageView } from '../stage/view.ts';
import { live, runtime } from '../state/live.ts';
import { project } from '../state/store.ts';

/** Lends the stage to a replay, until `life` is aborted: by the caller, or when the student turns to the game again. */
export function watch(played: Project, evidence: Evidence, life: AbortController): void {
  const [view, own, source] = [stageView.peek(), runtime.peek(), project.peek()];
  if (!view || !own || life.signal.aborted) return;
  const close = (): void => life.abort();
  const showing = new Showing(view, played, own.media, evidence);
  const wasPaused = view.paused;
  const threadCount = own.scheduler.threads.length;

  const endings = [
    // The green flag and the stop sign both say this.
    own.trace.listen((event) => event.kind === 'stop-all' && close()),
    effect(() => {
      const isScriptClicked = live()?.scheduler.threads.length !== threadCount;
      if (runtime.value !== own || project.value !== source || fullScreen.value || isScriptClicked) untracked(close);
    }),
  ];
  life.signal.addEventListener('abort', () => {
    for (const end of endings) end();
    showing.close();
    overStage.value = view.director = undefined;
    view.paused = wasPaused;
    view.element.inert = false;
    view.show(runtime.peek() ?? own);
  });

  view.director = () => showing.tick();
  view.element.inert = true;
  overStage.value = <ReplayView showing={showing} onClose={close} />;
  void showing.playFromStart();
}
