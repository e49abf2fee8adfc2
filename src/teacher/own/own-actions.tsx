import { CopyPlus, Download, FolderOpen, Link, Pencil, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import {
  ASSIGNMENT_ENDING,
  readOwnAssignment,
  writeOwnAssignment,
  type Assignment,
  type OwnAssignment,
} from '../../assignments/index.ts';
import { withValue } from '../../classroom/index.ts';
import { parseRubric } from '../../grader/index.ts';
import { linkTo, shelve, unshelve } from '../../shelf/index.ts';
import { Button, download, FormDialog, Labelled, showDialog, tell, toast } from '../../ui/index.ts';
import { tryTo, withPicked } from '../try-to.ts';
import { text } from './messages.ts';

interface Props {
  assignment: Assignment;
  onEdit: (own: OwnAssignment) => void;
  /** The shelf has changed. */
  onShelved: (id?: string) => void;
}

/** The built-in tasks are broken into lines for a code editor, and a text box breaks them again. */
function unwrapped(markdown: string): string {
  return markdown.replaceAll(/(?<=^[^#|`\n].*\S)\n *(?=[\p{L}("“]|\*\*)/gmu, ' ');
}

async function copyOf(assignment: Assignment): Promise<OwnAssignment> {
  const { id, own } = assignment;
  const basedOn = own?.basedOn ?? id;
  const title = text('copy-title', { title: assignment.title });
  // The note says whose weights they are, which no longer holds.
  const rubric = withValue(withValue(assignment.rubric, ['note']), ['title'], title);
  const task = own?.task ?? unwrapped(await assignment.task());
  return { ...own, id: `${basedOn}-${Date.now().toString(36)}`, basedOn, rubric, task };
}

async function showLink(own: OwnAssignment): Promise<void> {
  const link = linkTo(own);
  if (!link) return tell(text('link'), [text('no-link')]);
  // A page without HTTPS has no clipboard, so there the teacher copies the selected link.
  const copy = async (): Promise<void> => (isSecureContext ? navigator.clipboard.writeText(link) : undefined);
  await showDialog((close) => (
    <FormDialog
      title={text('link')}
      accept={isSecureContext ? text('copy-link') : undefined}
      onAccept={() => tryTo(() => copy().then(close))}
      onClose={close}
    >
      <Labelled label={text('link-why')}>
        <input class="input" readOnly data-autofocus value={link} />
      </Labelled>
    </FormDialog>
  ));
}

/** What can be done with the chosen assignment, apart from grading it. */
export function OwnActions({ assignment, onEdit, onShelved }: Props): VNode {
  const { own, title } = assignment;
  const keep = async (kept: OwnAssignment): Promise<void> => {
    parseRubric(kept.rubric);
    await shelve(kept).finally(() => onShelved(kept.id));
  };
  // One that came through the editor or a link has had only its heading read.
  const openForm = (prepare: () => OwnAssignment | Promise<OwnAssignment>): Promise<void> =>
    tryTo(async () => {
      parseRubric(assignment.rubric);
      onEdit(await prepare());
    });
  const remove = async (gone: OwnAssignment): Promise<void> => {
    await unshelve(gone.id).finally(onShelved);
    toast(text('deleted', { title }), { label: text('undo'), run: () => void tryTo(() => keep(gone)) });
  };
  return (
    <>
      {own && (
        <div class="row">
          <Button icon={Pencil} onClick={() => openForm(() => own)}>
            {text('edit')}
          </Button>
          <Button icon={Link} onClick={() => showLink(own)}>
            {text('link')}
          </Button>
          <Button icon={Download} onClick={() => download(writeOwnAssignment(own), title, ASSIGNMENT_ENDING)}>
            {text('save-file')}
          </Button>
          <Button tone="quiet" icon={Trash2} onClick={() => tryTo(() => remove(own))}>
            {text('delete')}
          </Button>
        </div>
      )}
      <div class="row">
        <Button tone="quiet" icon={CopyPlus} onClick={() => openForm(() => copyOf(assignment))}>
          {text('copy', { title })}
        </Button>
        <Button tone="quiet" icon={FolderOpen} onClick={() => withPicked((bytes) => keep(readOwnAssignment(bytes)))}>
          {text('open')}
        </Button>
      </div>
    </>
  );
}
