import { FileArchive, FolderOpen, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { listAssignments, type OwnAssignment } from '../../assignments/index.ts';
import { rubricWords } from '../../messages/index.ts';
import { Button, Choices, IconButton, useLoaded } from '../../ui/index.ts';
import { confirm } from '../confirm.tsx';
import { text } from '../messages.ts';
import { AssignmentForm } from '../own/assignment-form.tsx';
import { OwnActions } from '../own/own-actions.tsx';
import { addressOf, startClass } from '../state/shown.ts';
import { deleteClass, listClasses, type ClassCard } from '../state/storage.ts';
import { pickWork, takesWork, type Receiver } from './picking.ts';
import './start.css';

export function StartPage(): VNode {
  const [chosen, setChosen] = useState<{ id?: string }>({});
  const [edited, setEdited] = useState<OwnAssignment>();
  const assignments = listAssignments();
  const assignment = assignments.find(({ id }) => id === chosen.id) ?? assignments[0]!;
  const choose = (id?: string): void => {
    setChosen({ id });
    setEdited(undefined);
  };
  if (edited) return <AssignmentForm first={edited} onDone={(id = chosen.id) => choose(id)} />;
  const receive: Receiver = (files) => startClass(assignment, files);
  const options = assignments.map(({ id: value, title, pictureUrl }) => ({
    value,
    content: (
      <>
        {pictureUrl && <img src={pictureUrl} alt="" />}
        {title}
      </>
    ),
  }));
  return (
    <main class="start-page" {...takesWork(receive)}>
      <h1>{text('headline')}</h1>
      <p class="soft">{text('privacy')}</p>
      <Choices label={text('assignment')} options={options} value={assignment.id} onChange={choose} />
      <OwnActions assignment={assignment} onEdit={setEdited} onShelved={choose} />
      <section class="drop-zone">
        <h2>{text('drop')}</h2>
        <p class="soft">{text('drop-what')}</p>
        <div class="row">
          <Button tone="primary" icon={FileArchive} onClick={() => pickWork('files', receive)}>
            {text('choose-files')}
          </Button>
          <Button icon={FolderOpen} onClick={() => pickWork('folder', receive)}>
            {text('choose-folder')}
          </Button>
        </div>
      </section>
      <KeptClasses />
    </main>
  );
}

function KeptClasses(): VNode | null {
  const [deleted, setDeleted] = useState('');
  const { value: cards = [] } = useLoaded(listClasses, [deleted]);
  const remove = async ({ id, name }: ClassCard): Promise<void> => {
    if (!(await confirm(text('delete-class', { name }), text('delete'), [text('delete-why')]))) return;
    await deleteClass(id);
    setDeleted(id);
  };
  if (cards.length === 0) return null;
  return (
    <section>
      <h2>{text('classes')}</h2>
      <p class="soft">{text('classes-where')}</p>
      <ul class="kept-classes">
        {cards.map((card) => (
          <li key={card.id} class="card row">
            <a href={addressOf(card.id)}>
              <strong>{card.name}</strong>
              <span class="soft">{rubricWords(card.title)}</span>
            </a>
            <IconButton icon={Trash2} label={text('delete-class', { name: card.name })} onClick={() => remove(card)} />
          </li>
        ))}
      </ul>
    </section>
  );
}
