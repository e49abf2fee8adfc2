import { Gamepad2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { readProject, type Project } from '../../project/index.ts';
import type { Exhibit } from '../../studio-protocol/index.ts';
import { Loading, showDialog, useLoaded } from '../../ui/index.ts';
import { GameDialog } from '../home/game-dialog.tsx';
import { text } from './messages.ts';
import { client } from './session.ts';

function play({ id, name }: Exhibit): Promise<void> {
  const read = async (): Promise<Project> => readProject(await client.peek().file(`me/gallery/${id}`)).project;
  return showDialog((close) => <GameDialog title={name} read={read} onClose={close} />);
}

export function Gallery({ version }: { version: string }): VNode {
  const { value: exhibits, error } = useLoaded(() => client.peek().ask<Exhibit[]>('GET', 'me/gallery'), [version]);
  return (
    <section>
      <h2>{text('gallery')}</h2>
      {!exhibits && <Loading error={error} />}
      <ul class="studio-gallery">
        {exhibits?.map((exhibit) => (
          <li key={exhibit.id}>
            <button
              type="button"
              class="card"
              aria-label={text('play-named', { name: exhibit.name })}
              onClick={() => play(exhibit)}
            >
              <span class="home-picture">
                {exhibit.cover ? (
                  <img src={`data:image/png;base64,${exhibit.cover}`} alt="" />
                ) : (
                  <Gamepad2 size={56} aria-hidden />
                )}
              </span>
              <strong class="clipped">{exhibit.name}</strong>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
