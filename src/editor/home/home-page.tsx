import { FolderOpen, GraduationCap, Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { mascotDrawings } from '../../library/index.ts';
import { Button, LanguageButton, Loading, toast, useLoaded } from '../../ui/index.ts';
import { chooseFile, openBlank } from '../files/open.tsx';
import { AssignmentCard } from './assignment-card.tsx';
import { text } from './messages.ts';
import { MyProjects } from './my-projects.tsx';
import { received } from './own-assignments.ts';
import './home.css';

const mascot = `data:image/svg+xml,${encodeURIComponent(Object.values(mascotDrawings)[0]!)}`;

export function HomePage(): VNode {
  const assignments = useLoaded(
    async () => (await import('../../shelf/index.ts')).loadShelf(({ message }) => toast(message)),
    [received.value],
  );
  return (
    <div class="home-page">
      <header>
        <div>
          <p class="home-brand">
            <img src="logo.svg" alt="" />
            {text('blockstage')}
          </p>
          <h1>{text('headline')}</h1>
          <p>{text('tagline')}</p>
          <nav>
            <Button tone="sunny" icon={Plus} onClick={openBlank}>
              {text('blank')}
            </Button>
            <Button tone="quiet" icon={FolderOpen} onClick={chooseFile}>
              {text('open')}
            </Button>
            <a class="button quiet" href="teacher.html">
              <GraduationCap size={18} aria-hidden />
              {text('grade-class')}
            </a>
            <LanguageButton />
          </nav>
          <img class="mascot" src={mascot} alt="" />
        </div>
      </header>
      <main>
        <MyProjects />
        <section>
          <h2>{text('assignments')}</h2>
          {!assignments.value && <Loading error={assignments.error} />}
          <ul class="home-cards">
            {assignments.value?.map((assignment) => (
              <AssignmentCard key={assignment.id} assignment={assignment} />
            ))}
          </ul>
        </section>
        <a class="soft" href="credits.html">
          {text('credits')}
        </a>
      </main>
    </div>
  );
}
