import { Award, Blocks, Download, LogOut, Send } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { listAssignments } from '../../assignments/index.ts';
import type { Receipt, Standing } from '../../studio-protocol/index.ts';
import { Button, download, explain, IconButton, LanguageButton } from '../../ui/index.ts';
import { page } from '../state/page.ts';
import { identity } from '../storage/autosave.ts';
import { Code, signOut } from './account.tsx';
import { attempt } from './attempt.ts';
import { deadlineInFull } from './deadline.ts';
import { Door } from './door.tsx';
import { openDraft } from './drafts.tsx';
import { Gallery } from './gallery.tsx';
import { handIn, ReceiptLines } from './hand-in.tsx';
import { showMarks } from './marks.tsx';
import { text } from './messages.ts';
import { client, standing } from './session.ts';
import '../home/home.css';
import './studio.css';

function Frame({
  title,
  header,
  children,
}: {
  title: string;
  header?: ComponentChildren;
  children: ComponentChildren;
}): VNode {
  return (
    <div class="home-page studio-home">
      <header>
        <div>
          <p class="home-brand">
            <img src="logo.svg" alt="" />
            {text('studio')}
          </p>
          <LanguageButton />
          <h1>{title}</h1>
          {header}
        </div>
      </header>
      <main>{children}</main>
    </div>
  );
}

export function Unreachable({ error }: { error: unknown }): VNode {
  return (
    <Frame title={text('not-done')}>
      <p class="home-warning" role="alert">
        {explain(error)}
      </p>
      <p>
        <Button tone="primary" onClick={() => location.reload()}>
          {text('try-again')}
        </Button>
      </p>
    </Frame>
  );
}

export function StudioHome(): VNode {
  const now = standing.value;
  const { title, pictureUrl } = listAssignments()[0]!;
  if (!now)
    return (
      <Frame title={title} header={<p>{text('invitation')}</p>}>
        <Door pictureUrl={pictureUrl} />
      </Frame>
    );
  const goOn = (): unknown => (identity.peek() ? (page.value = 'editor') : openDraft());
  const header = (
    <>
      <p>{`${text('hello', { name: now.name })} ${deadlineInFull(now)}`}</p>
      <nav>
        <Button tone="sunny" icon={Blocks} onClick={goOn}>
          {text('go-on')}
        </Button>
        <Button tone="quiet" icon={Send} onClick={handIn}>
          {text('hand-in')}
        </Button>
        <Button tone="quiet" icon={LogOut} onClick={signOut}>
          {text('sign-out')}
        </Button>
      </nav>
    </>
  );
  return (
    <Frame title={title} header={header}>
      <div class="studio-cards">
        <section class="card">
          <h2>{text('type-code')}</h2>
          <Code />
          <p class="soft">{text('code-why')}</p>
        </section>
        <Receipts now={now} />
        <section class="card">
          <h2>{text('marks')}</h2>
          <p class="soft">{text(now.marks?.version ? 'marks-here' : now.marks ? 'marks-waiting' : 'marks-later')}</p>
          {now.marks?.version && (
            <Button tone="primary" icon={Award} onClick={showMarks}>
              {text('see-marks')}
            </Button>
          )}
        </section>
      </div>
      {now.gallery && <Gallery version={now.gallery} />}
    </Frame>
  );
}

function Receipts({ now: { receipts, name } }: { now: Standing }): VNode {
  const save = async ({ file }: Receipt): Promise<void> =>
    download(await client.peek().file(`me/hand-ins/${file}`), name, 'sb3');
  return (
    <section class="card">
      <h2>{text('receipts')}</h2>
      {receipts.length === 0 && <p class="soft">{text('no-receipts')}</p>}
      <ul class="studio-receipts">
        {receipts.toReversed().map((receipt) => (
          <li key={receipt.file}>
            <ReceiptLines receipt={receipt} />
            <IconButton
              icon={Download}
              label={text('download', { at: receipt.at })}
              onClick={() => attempt(() => save(receipt))}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
