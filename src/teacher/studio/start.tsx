import { effect } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { StudioClient, TEACHER_HASH } from '../../studio-protocol/index.ts';
import { Loading } from '../../ui/index.ts';
import { text } from './messages.ts';
import { OpenStudio } from './open-studio.ts';
import { StudioPage } from './studio-page.tsx';

/** The 1 is the version of what it holds. */
const SECRET_KEY = `blockstage.1.teacher:${location.pathname}`;

/** The secret leaves the address bar, which may be on the projector, and lasts as long as the tab. */
function takeSecret(): string {
  const given = location.hash.startsWith(TEACHER_HASH) ? location.hash.slice(TEACHER_HASH.length) : undefined;
  try {
    if (given !== undefined) sessionStorage.setItem(SECRET_KEY, given);
    history.replaceState(null, '', location.pathname);
    return sessionStorage.getItem(SECRET_KEY) ?? '';
  } catch {
    return given ?? '';
  }
}

/** Gives the page of the studio that served this one. */
export async function startStudio(): Promise<FunctionComponent> {
  const client = new StudioClient(location.href, takeSecret());
  addEventListener('hashchange', () => location.hash.startsWith(TEACHER_HASH) && location.reload());
  try {
    const studio = await OpenStudio.open(client);
    effect(() => {
      const count = studio.roll.value.students.filter(({ stuck }) => stuck).length;
      document.title = text('page-title', { title: studio.assignment.title, count });
    });
    addEventListener('beforeunload', (event) => studio.decisions.hasUnsent && event.preventDefault());
    return () => <StudioPage studio={studio} />;
  } catch (error) {
    return () => (
      <main>
        <Loading error={error} />
      </main>
    );
  }
}
